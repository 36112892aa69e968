package org.dikte.recognizer.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.junit.jupiter.api.Test;

class PersonalGrammarTest {
  private final NgramModel shared = bigram("a", "b", "c", "a", "c");
  private final NgramModel own = bigram("c", "b", "new", "unheard");
  private final int added = shared.vocabulary().size();
  private final PersonalNgrams personal =
      new PersonalNgrams(own, 0.25, word -> word.equals("new") ? added : id(word));
  private final PersonalGrammar grammar =
      new PersonalGrammar(new NgramGrammar(shared, 1), personal);

  @Test
  void interpolatesTheSpeakersBigrams() {
    double mixed = 0.25 * probability(own, "c", "b") + 0.75 * probability(shared, "c", "b");
    assertThat(arcs(grammar.stateAfter(id("c"))))
        .containsOnlyKeys(id("b"))
        .hasEntrySatisfying(id("b"), p -> assertThat(p).isCloseTo(mixed, within(1e-6)));
  }

  @Test
  void scalesTheSharedBigramsBelowThem() {
    Map<Integer, Double> below = arcs(grammar.backoffState(grammar.stateAfter(id("c"))));
    assertThat(below.get(id("a"))).isCloseTo(0.75 * probability(shared, "c", "a"), within(1e-6));
  }

  @Test
  void predictsAddedWordsButNotUnknownOnes() {
    assertThat(arcs(grammar.stateAfter(id("b")))).containsOnlyKeys(added);
    assertThat(arcs(grammar.stateAfter(added))).isEmpty();
  }

  private Map<Integer, Double> arcs(int state) {
    Map<Integer, Double> arcs = new HashMap<>();
    grammar.forEachArc(
        state,
        (word, log10Probability, next) -> {
          assertThat(grammar.log10Probability(state, word)).isEqualTo(log10Probability);
          assertThat(next).isEqualTo(grammar.stateAfter(word));
          arcs.put(word, Math.pow(10, log10Probability));
        });
    return arcs;
  }

  private int id(String word) {
    return shared.vocabulary().id(word);
  }

  private static double probability(NgramModel model, String before, String word) {
    int state =
        NgramModel.nextState(model.step(NgramModel.EMPTY_STATE, model.vocabulary().id(before)));
    return Math.pow(
        10, NgramModel.log10Probability(model.step(state, model.vocabulary().id(word))));
  }

  private static NgramModel bigram(String... words) {
    return KneserNey.estimate(Corpus.of(List.of(List.of(words))), 2);
  }
}
