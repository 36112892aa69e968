package org.dikte.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * The machine's own Chromium, from the PATH or {@code -Ddikte.chromium=FILE}, with a microphone
 * that plays a recording once each time that it is opened.
 */
final class Chromium implements AutoCloseable {
  /** Only a test that fails waits this long. */
  private static final double PATIENCE_MILLIS = Integer.getInteger("dikte.patience", 90_000);

  private static final AudioFormat FORMAT = new AudioFormat(16_000, 16, 1, true, false);
  private static final int PAUSE_BYTES = 2 * 12_000;

  private final Playwright playwright;
  private final Browser browser;
  private final Path recording;

  Chromium(Path folder) {
    recording = folder.resolve("microphone.wav");
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    List<String> fakeMicrophone =
        List.of(
            "--use-fake-ui-for-media-stream",
            "--use-fake-device-for-media-stream",
            "--use-file-for-fake-audio-capture=" + recording + "%noloop");
    browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(program())
                    .setArgs(fakeMicrophone));
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
  }

  /** A window with no cookies. */
  BrowserContext newWindow() {
    BrowserContext window =
        browser.newContext(
            new Browser.NewContextOptions().setLocale("en-US").setViewportSize(1360, 820));
    window.setDefaultTimeout(PATIENCE_MILLIS);
    return window;
  }

  /** Has flite record the phrases for the microphone, with a pause around each. */
  Path willHear(String... phrases) throws Exception {
    return record(
        phrase -> List.of("flite", "-voice", "rms", "-t", phrase, "-o", recording.toString()),
        phrases);
  }

  /** The same in the voice of espeak-ng. */
  Path willHearTurkish(String... phrases) throws Exception {
    return record(
        phrase -> List.of("espeak-ng", "-v", "tr", "-s", "150", "-w", recording.toString(), phrase),
        phrases);
  }

  private Path record(Function<String, List<String>> command, String... phrases) throws Exception {
    ByteArrayOutputStream pcm = new ByteArrayOutputStream();
    pcm.write(new byte[PAUSE_BYTES]);
    for (String phrase : phrases) {
      assertThat(new ProcessBuilder(command.apply(phrase)).start().waitFor()).isZero();
      try (AudioInputStream said = AudioSystem.getAudioInputStream(recording.toFile())) {
        AudioSystem.getAudioInputStream(FORMAT, said).transferTo(pcm);
      }
      pcm.write(new byte[PAUSE_BYTES]);
    }
    AudioInputStream all =
        new AudioInputStream(new ByteArrayInputStream(pcm.toByteArray()), FORMAT, pcm.size() / 2);
    AudioSystem.write(all, AudioFileFormat.Type.WAVE, recording.toFile());
    return recording;
  }

  @Override
  public void close() {
    playwright.close();
  }

  private static Path program() {
    String chosen = System.getProperty("dikte.chromium");
    if (chosen != null) {
      return Path.of(chosen);
    }
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, "chromium"))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException("install chromium, or give -Ddikte.chromium=FILE"));
  }
}
