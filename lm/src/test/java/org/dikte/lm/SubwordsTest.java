package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SubwordsTest {
  private static final Vocabulary UNITS = Vocabulary.of(List.of("ev", "kol", "+de", "+da", "+ki"));
  private static final NgramModel LIST =
      WordListModel.estimate(
          Map.of(
              List.of("ev"), 3.0,
              List.of("ev", "+de"), 1.0,
              List.of("kol", "+da"), 1.0,
              List.of("kol", "+da", "+ki"), 1.0),
          UNITS);

  @Test
  void joinsUnitsButNoNoises() {
    assertThat(Subwords.join(List.of("+de", "ev", "+de", "+ki", "+breath+", "+", "kol")))
        .containsExactly("de", "evdeki", "+breath+", "+", "kol");
  }

  @Test
  void splitsWhatItsUnitsCanSpell() {
    assertThat(Subwords.split(LIST, "evdeki")).containsExactly("ev", "+de", "+ki");
    assertThat(Subwords.split(LIST, "de")).isEmpty();
    assertThat(Subwords.split(LIST, "evler")).isEmpty();
  }

  @Test
  void aListGivesEachEndingItsShareOfItsStem() {
    assertThat(probability(LIST, "ev", "+de")).isCloseTo(0.95 / 4, within(1e-4));
    assertThat(probability(LIST, "ev", "+da")).isLessThan(0.01);
  }

  @Test
  void bindingLowersOnlyTheEndingsThatNoNgramLists() {
    NgramModel text =
        KneserNey.estimate(Corpus.of(List.of(List.of("ev", "+de", "kol", "+da")), UNITS), 2);
    NgramModel bound = Subwords.bind(text);

    assertThat(probability(bound, "ev", "+de")).isEqualTo(probability(text, "ev", "+de"));
    assertThat(probability(bound, "ev", "+da")).isLessThan(probability(text, "ev", "+da") / 10);
    double sum =
        IntStream.range(0, UNITS.size())
            .mapToDouble(id -> probability(bound, "ev", UNITS.word(id)))
            .sum();
    assertThat(sum).isCloseTo(1, within(1e-4));
  }

  private static double probability(NgramModel model, String first, String second) {
    int state = NgramModel.nextState(model.step(NgramModel.EMPTY_STATE, UNITS.id(first)));
    return Math.pow(10, NgramModel.log10Probability(model.step(state, UNITS.id(second))));
  }
}
