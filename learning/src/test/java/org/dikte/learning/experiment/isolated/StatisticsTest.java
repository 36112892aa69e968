package org.dikte.learning.experiment.isolated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.dikte.corpora.io.InputException;
import org.dikte.lexicon.variants.ChoiceOptions;
import org.dikte.lexicon.variants.ConsistentErrors;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  private static final List<Take> TAKES =
      IntStream.range(0, 30)
          .mapToObj(i -> new Take("r" + i, Path.of(""), "s" + i / 5, "a"))
          .toList();

  @Test
  void flipsSignsExactlyForFewUnits() {
    assertThat(SignFlipTest.pValue(new int[] {3, 1, 2, 0, 5, 4, 1})).isEqualTo(2 / 64.0);
    assertThat(SignFlipTest.pValue(new int[] {2, 1, -1})).isEqualTo(6 / 8.0);
    assertThat(SignFlipTest.pValue(new int[] {0, 0})).isEqualTo(1);
  }

  @Test
  void agreesWithTheBinomialForManyUnits() {
    int[] twentyOfThirty = IntStream.range(0, 30).map(i -> i < 20 ? 1 : -1).toArray();

    assertThat(SignFlipTest.pValue(twentyOfThirty)).isCloseTo(0.0987, within(0.005));
  }

  @Test
  void repeatingARunBuysNoCertainty() {
    List<Run.Answer> answers = new ArrayList<>();
    for (int i = 0; i < TAKES.size(); i++) {
      Map<Method, String> heard =
          Map.of(Method.BASELINE, i < 12 ? "b" : "a", Method.VARIANTS, i < 3 ? "b" : "a");
      answers.add(new Run.Answer(TAKES.get(i), heard));
    }
    Run run = new Run(List.of(), List.of(), answers);

    Summary once = summary(List.of(run));

    assertThat(once.errorPercent()).isEqualTo(10);
    assertThat(once.reductionPercent()).isEqualTo(75);
    assertThat(once.pValue()).isEqualTo(0.25); // Three speakers gain, and none loses.
    assertThat(summary(Collections.nCopies(10, run))).isEqualTo(once);
  }

  @Test
  void holdsOutAThirdOfTheSpeakersDifferentlyInEachRun() throws InputException {
    Splits splits = Splits.draw(TAKES, design(1));
    List<Take> reversed = new ArrayList<>(TAKES);
    Collections.reverse(reversed);

    assertThat(splits.tested()).hasSize(10).doesNotHaveDuplicates().allMatch(s -> s.size() == 2);
    assertThat(TAKES.stream().filter(take -> splits.tests(0, take))).hasSize(10);
    assertThat(Splits.draw(reversed, design(1))).isEqualTo(splits);
    assertThat(Splits.draw(TAKES, design(2))).isNotEqualTo(splits);
  }

  @Test
  void holdsOutRecordingsOfASingleSpeaker() throws InputException {
    Splits splits = Splits.draw(TAKES.subList(0, 3), design(1));

    assertThat(splits.bySpeaker()).isFalse();
    assertThat(splits.tested()).hasSize(10).containsOnly(Set.of("r0"), Set.of("r1"), Set.of("r2"));
  }

  @Test
  void setsTheNoiseByTheSpeechAndNotItsPadding() {
    float[] samples = new float[32_000];
    Arrays.fill(samples, 0, 1600, 1000);

    WhiteNoise.add(samples, 20, 1);

    double power =
        IntStream.range(1600, samples.length)
            .mapToDouble(i -> (double) samples[i] * samples[i])
            .average()
            .orElseThrow();
    assertThat(Math.sqrt(power)).isCloseTo(100, within(2.0));
  }

  private static Summary summary(List<Run> runs) {
    Series series = new Series(OptionalDouble.empty(), runs);
    return Summary.of(series, new Splits(true, List.of()), Method.VARIANTS);
  }

  private static Design design(long seed) {
    return new Design(
        10, 2.0 / 3, seed, List.of(), ConsistentErrors.DEFAULT, ChoiceOptions.DEFAULT);
  }
}
