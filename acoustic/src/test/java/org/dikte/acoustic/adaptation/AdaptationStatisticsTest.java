package org.dikte.acoustic.adaptation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.features.Sounds;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On a model of three phones, each with one senone of two Gaussians: at 0 and at 10. */
class AdaptationStatisticsTest {
  private static final int WIDE = 39;
  private static final int NARROW = 30;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void muchSpeechGivesItsOwnMeanAndVariance(boolean tied) throws IOException {
    AcousticModel model = model(tied);

    Gaussian heard = first(heard(model, 5000, WIDE).estimate().applyTo(model).mixtures(), 0);

    assertThat(heard.mean(3)).isCloseTo(1, within(0.05f));
    assertThat(heard.variance(3)).isCloseTo(0.25f, within(0.05f));
  }

  @Test
  void unheardSpeechSoundsMoveAlongButSilenceStays() throws IOException {
    AcousticModel model = model(true);

    List<PhoneMixtures> adapted = heard(model, 5000, WIDE).estimate().applyTo(model).mixtures();

    assertThat(first(adapted, 1).mean(3)).isCloseTo(1, within(0.05f));
    assertThat(first(adapted, 2).mean(3)).isCloseTo(0, within(1e-6f));
    assertThat(adapted.get(0).weight(0, 0, 0)).isGreaterThan(0.9f);
    assertThat(adapted.get(1).weight(0, 0, 0)).isEqualTo(0.5f);
  }

  @Test
  void littleSpeechMovesLittleAndTaskLessThanSpeaker() throws IOException {
    AcousticModel model = model(true);
    AdaptationStatistics statistics = heard(model, 3, WIDE);

    float speaker = first(statistics.estimate().applyTo(model).mixtures(), 0).mean(3);
    float task = first(statistics.estimate(Priors.TASK).applyTo(model).mixtures(), 0).mean(3);

    assertThat(speaker).isBetween(0.1f, 0.7f);
    assertThat(task).isStrictlyBetween(0f, speaker);
  }

  @Test
  void narrowSpeechLeavesTheWideModelAlone() throws IOException {
    AcousticModel model = model(true);

    heard(model, 5000, NARROW).estimate().write(folder.resolve("adaptation"));
    AcousticModel adapted = Adaptation.read(folder.resolve("adaptation")).applyTo(model);

    assertThat(first(adapted.narrowMixtures(), 0).mean(3)).isCloseTo(1, within(0.05f));
    assertThat(first(adapted.mixtures(), 0).mean(3)).isCloseTo(0, within(1e-6f));
  }

  @Test
  void learningInStepsGivesTheSameAsAtOnce() throws IOException {
    AcousticModel model = model(true);
    AdaptationStatistics atOnce = heard(model, 40, WIDE);
    atOnce.add(frames(25, NARROW), new int[25]);
    heard(model, 40, WIDE).write(folder.resolve("statistics"));

    AdaptationStatistics inSteps = AdaptationStatistics.read(folder.resolve("statistics"), model);
    inSteps.merge(heard(model, 25, NARROW));

    assertThat(inSteps.frameCount()).isEqualTo(65);
    atOnce.estimate().write(folder.resolve("at-once"));
    inSteps.estimate().write(folder.resolve("in-steps"));
    assertThat(Files.mismatch(folder.resolve("at-once"), folder.resolve("in-steps"))).isEqualTo(-1);
  }

  @Test
  void skippedAndUnknownFramesAreNotLearned() throws IOException {
    AdaptationStatistics statistics = new AdaptationStatistics(model(true));
    Frames frames = frames(3, WIDE);
    Arrays.fill(frames.rows().get(0), Float.NaN);

    statistics.add(frames, new int[] {0, AdaptationStatistics.SKIP, 0});

    assertThat(statistics.frameCount()).isEqualTo(1);
  }

  @Test
  void discriminationPartsWhatWasSaidFromItsRival() throws IOException {
    AcousticModel model = model(true);
    int[] rival = new int[20];
    Arrays.fill(rival, model.mixtures().get(0).senoneCount());
    var race = new Discrimination.Race(frames(20, WIDE), List.of(new int[20], rival));

    List<PhoneMixtures> parted =
        Discrimination.train(model, List.of(race)).applyTo(model).mixtures();

    assertThat(first(parted, 0).mean(3)).isBetween(0.1f, 1f);
    assertThat(first(parted, 1).mean(3)).isBetween(-1f, -0.1f);
    assertThat(first(parted, 2).mean(3)).isCloseTo(0, within(1e-6f));
  }

  @Test
  void anotherModelsMaterialIsRefused() throws IOException {
    AdaptationStatistics statistics = heard(model(true), 3, WIDE);
    statistics.write(folder.resolve("statistics"));
    AcousticModel other = model(false);

    assertThatThrownBy(() -> AdaptationStatistics.read(folder.resolve("statistics"), other))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("another acoustic model");
    assertThatThrownBy(() -> statistics.estimate().applyTo(other))
        .hasMessageContaining("another acoustic model");
  }

  private static Gaussian first(List<PhoneMixtures> mixtures, int phone) {
    return mixtures.get(phone).gaussians().get(0).get(0);
  }

  private static AdaptationStatistics heard(AcousticModel model, int count, int dimensions) {
    AdaptationStatistics statistics = new AdaptationStatistics(model);
    statistics.add(frames(count, dimensions), new int[count]);
    return statistics;
  }

  /** Frames around 1, with a deviation of a half. */
  private static Frames frames(int count, int dimensions) {
    Random random = new Random(1);
    List<float[]> rows = Stream.generate(() -> new float[dimensions]).limit(count).toList();
    for (float[] row : rows) {
      for (int d = 0; d < dimensions; d++) {
        row[d] = 1 + (float) random.nextGaussian() / 2;
      }
    }
    return new Frames(rows);
  }

  private static AcousticModel model(boolean tied) throws IOException {
    List<Gaussian> two = List.of(gaussian(0), gaussian(10));
    PhoneMixtures phone =
        tied
            ? PhoneMixtures.tied(List.of(two), List.<float[][]>of(new float[][] {{0.5f, 0.5f}}))
            : PhoneMixtures.continuous(List.of(two));
    IntBuffer unused = IntBuffer.allocate(0);
    return new AcousticModel(
        FeatureSettings.of(new Properties(), null, Sounds.NONE),
        new Hmms(List.of("A", "B", "SIL"), new int[] {2}, unused, unused, new int[0]),
        IntStream.range(0, 3).mapToObj(i -> phone).toList());
  }

  private static Gaussian gaussian(float centre) {
    float[] mean = new float[WIDE];
    float[] variance = new float[WIDE];
    Arrays.fill(mean, centre);
    Arrays.fill(variance, 1);
    return new Gaussian(mean, variance, 0);
  }

  private record Frames(List<float[]> rows) implements Features {
    @Override
    public int frameCount() {
      return rows.size();
    }

    @Override
    public int dimensions() {
      return rows.get(0).length;
    }

    @Override
    public void copyFrame(int frame, float[] into) {
      System.arraycopy(rows.get(frame), 0, into, 0, dimensions());
    }
  }
}
