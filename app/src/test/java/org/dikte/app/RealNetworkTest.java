package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.app.Run.dikte;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Installs the English model that {@code DIKTE_TEST_NETWORK} names: "owner/name" or a folder. */
@EnabledIfEnvironmentVariable(named = "DIKTE_TEST_NETWORK", matches = ".+")
class RealNetworkTest {
  private static final Path SAMPLE = Path.of(System.getProperty("dikte.root"), "samples/chest.wav");

  @TempDir static Path home;
  @TempDir Path folder;

  @BeforeAll
  static void install() {
    System.setProperty("dikte.home", home.toString());
    Run run = dikte("models", "install", System.getenv("DIKTE_TEST_NETWORK"));
    assertThat(run.status()).as(run.err()).isZero();
  }

  @AfterAll
  static void leaveTheHome() {
    System.clearProperty("dikte.home");
  }

  @Test
  void theInstalledModelIsTheDefault() {
    Run usual = dikte("transcribe", "--format", "json", SAMPLE);

    assertThat(usual.out())
        .contains(
            "There is a 6 mm nodule in the right upper lobe. No pleural effusion or pneumothorax.")
        .isEqualTo(
            dikte("transcribe", "--format", "json", "--engine", "neural", "--threads", 1, SAMPLE)
                .out())
        .isNotEqualTo(dikte("transcribe", "--format", "json", "--engine", "hmm", SAMPLE).out());
    assertThat(dikte("models", "list").out()).containsPattern("en +yes +int8");
  }

  @Test
  void silenceAndNoiseGiveNoWords() throws IOException {
    Random random = new Random(1);
    List<Signal> signals =
        List.of(
            Signal.zeros(3),
            Signal.of(3, i -> 3000 * random.nextGaussian()),
            Signal.of(4, i -> (i / 5000 % 2 == 0 ? 60 : 3000) * random.nextGaussian()),
            Signal.of(
                4, i -> 60 * random.nextGaussian() + i / 6000 % 2 * 9000 * Math.sin(i / 3.0)));

    for (Signal signal : signals) {
      Run run =
          dikte("transcribe", "--format", "spoken", signal.write(folder.resolve("noise.wav")));
      assertThat(run.status()).isZero();
      assertThat(run.out()).isBlank();
    }
  }

  @Test
  void spellingsAreLearnedOnceAndCanBeTakenBack() throws IOException {
    byte[] clip = Files.readAllBytes(SAMPLE);
    Files.write(folder.resolve("1.wav"), clip);
    clip[clip.length - 2] ^= 1;
    Files.write(folder.resolve("2.wav"), clip);
    String text = dikte("transcribe", "--format", "spoken", SAMPLE).out();
    Path manifest =
        Files.writeString(
            folder.resolve("m.tsv"), "id\taudio\ttext\n1\t1.wav\t" + text + "2\t2.wav\t" + text);
    Path profile = folder.resolve("ada");

    Run learned =
        dikte("learn", "--manifest", manifest, "--profile", profile, "--force", "--no-adaptation");

    assertThat(learned.out()).containsPattern("Added \\d+ spelling");
    Path file;
    try (Stream<Path> files = Files.list(profile)) {
      file =
          files.filter(f -> f.toString().matches(".*spellings-\\w+\\.txt")).findAny().orElseThrow();
    }
    assertThat(Files.readString(file)).containsPattern("pleural\t1\t.*written so 2 of 2 times");
    assertThat(dikte("transcribe", "--format", "spoken", "--profile", profile, SAMPLE).out())
        .isEqualTo(text);
    Files.writeString(file, "");
    assertThat(dikte("learn", "--profile", profile, "--no-adaptation").out())
        .doesNotContain("spelling to", "spellings to");
    assertThat(file).isEmptyFile();
  }
}
