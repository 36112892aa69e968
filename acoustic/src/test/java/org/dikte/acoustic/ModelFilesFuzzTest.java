package org.dikte.acoustic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.dikte.acoustic.adaptation.Adaptation;
import org.dikte.acoustic.adaptation.AdaptationStatistics;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.TinyContinuousModel;
import org.dikte.corpora.io.InputException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes are refused by name, or give a model that can score. */
class ModelFilesFuzzTest {
  private static final List<String> FILES =
      List.of(
          "feat.params",
          "mdef",
          "means",
          "variances",
          "mixture_weights",
          "transition_matrices",
          "feature_transform");

  @TempDir static Path folder;
  private static AcousticModel tiny;
  private static Features noise;

  @BeforeAll
  static void compile() throws IOException {
    tiny = SphinxModel.compile(withFile("feat.params", "".getBytes(UTF_8)));
    noise = noiseFor(tiny);
  }

  static Stream<Arguments> sphinx() throws IOException {
    Path whole =
        withFile(
            "feat.params",
            "-samprate 16000\n-lowerf 130\n-upperf 6800\n-nfilt 25\n-lifter 22\n-cmninit 40,3\n-model cont\n"
                .getBytes(UTF_8));
    List<Arguments> seeds = new ArrayList<>();
    for (int file = 0; file < FILES.size() - 1; file++) {
      seeds.add(Arguments.of(file, Files.readAllBytes(whole.resolve(FILES.get(file)))));
    }
    seeds.add(
        Arguments.of(FILES.size() - 1, Files.readAllBytes(whole.resolve("transition_matrices"))));
    return seeds.stream();
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void sphinx(int file, byte @NotNull [] bytes) throws IOException {
    Path model = withFile(FILES.get(Math.floorMod(file, FILES.size())), bytes);
    try {
      AcousticModel compiled = SphinxModel.compile(model);
      compiled.write(folder.resolve("compiled"));
      score(AcousticModel.read(folder.resolve("compiled")));
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(model.toString());
    }
  }

  static Stream<byte[]> adaptation() throws IOException {
    Path file = folder.resolve("seed");
    heard().estimate().write(file);
    return Stream.of(withoutChecksum(file));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void adaptation(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("adaptation"), bytes);
    try {
      Adaptation read = Adaptation.read(file);
      if (read.fits(tiny)) {
        score(read.applyTo(tiny));
      }
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }

  static Stream<byte[]> statistics() throws IOException {
    Path file = folder.resolve("seed");
    heard().write(file);
    return Stream.of(withoutChecksum(file));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void statistics(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("statistics"), bytes);
    try {
      score(AdaptationStatistics.read(file, tiny).estimate().applyTo(tiny));
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "mdef, BMDF, pocketsphinx_mdef_convert",
    "mdef, 0.3 2 n_base 1 n_tri 2000000000 n_state_map, mdef is truncated or damaged",
    "means, s3, means is truncated or damaged",
    "feature_transform, s3, feature_transform is truncated or damaged",
    "feat.params, -nfilt 2000000000, -nfilt must be from 13 to 100",
    "feat.params, -samprate fast, feat.params",
    "feat.params, -feat s2_4x, only the feature type"
  })
  void theFaultyFileIsNamed(String file, String content, String message) throws IOException {
    Path model = withFile(file, content.getBytes(UTF_8));

    assertThatThrownBy(() -> SphinxModel.compile(model))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void parametersMayBeAsAnEditorLeavesThem() throws IOException {
    byte[] edited =
        "\uFEFF-samprate\t 8000 \r\n\r\n# a telephone\r\n-upperf 3500\r\n-nfilt 20".getBytes(UTF_8);

    assertThat(SphinxModel.compile(withFile("feat.params", edited)).settings().sampleRate())
        .isEqualTo(8000);
  }

  private static Path withFile(String name, byte[] bytes) throws IOException {
    Path model = Files.createDirectories(folder.resolve("sphinx"));
    Files.deleteIfExists(model.resolve("feature_transform"));
    TinyContinuousModel.write(model, new Random(1));
    Files.write(model.resolve(name), bytes);
    return model;
  }

  private static AdaptationStatistics heard() {
    AdaptationStatistics statistics = new AdaptationStatistics(tiny);
    statistics.add(noise, new int[noise.frameCount()]);
    return statistics;
  }

  private static Features noiseFor(AcousticModel model) {
    Random random = new Random(1);
    float[] samples = new float[model.settings().sampleRate() / 20];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = random.nextInt(2000);
    }
    return AudioFeatures.ofClip(model, samples);
  }

  private static void score(AcousticModel model) {
    assertThat(model.score(noiseFor(model)).score(0, 3)).isNotEmpty();
  }

  /** As the first releases wrote it, so that a change gets past the checksum. */
  private static byte[] withoutChecksum(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    return Arrays.copyOf(bytes, bytes.length - 8);
  }
}
