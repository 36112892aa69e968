package org.dikte.benchmarks.synthesis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.text.SpokenWord;

/**
 * Has the {@code espeak-ng} program read words aloud, into WAV files. It says them by its own rules
 * and gets no help from our lexicon.
 *
 * @param voice such as {@code tr} or {@code tr+f2}
 */
public record Espeak(String voice) {
  /** Marks are not said: the voice pauses at them. */
  public void read(List<SpokenWord> words, Path wav) throws IOException {
    StringBuilder text = new StringBuilder();
    for (SpokenWord word : words) {
      text.append(word.mark() ? "," : " " + word.word());
    }
    Files.deleteIfExists(wav);
    Process espeak;
    try {
      espeak =
          new ProcessBuilder(
                  "espeak-ng", "-v", voice, "-b", "1", "-w", wav.toAbsolutePath().toString())
              .redirectErrorStream(true)
              .start();
    } catch (IOException e) {
      throw new InputException("espeak-ng cannot be started; install the package of that name");
    }
    try (OutputStream in = espeak.getOutputStream()) {
      in.write((text.toString().replaceAll(",+", ",") + "\n").getBytes(UTF_8));
    }
    String said = new String(espeak.getInputStream().readAllBytes(), UTF_8);
    if (espeak.onExit().join().exitValue() != 0 || !Files.exists(wav)) {
      throw new InputException(wav, "espeak-ng failed: " + said.strip());
    }
  }
}
