package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.lm.Models.probability;

import org.dikte.lm.Perplexity.UnknownWord;
import org.junit.jupiter.api.Test;

class PerplexityTest {
  @Test
  void scoresKnownWordsAndEndsAndCountsTheRestApart() {
    NgramModel model = Models.train(2, "a b", "a");

    Perplexity result = Perplexity.of(model, Models.corpus("a x b", "z z <unk>"));

    double product =
        probability(model, "<s> a")
            * probability(model, "b")
            * probability(model, "b </s>")
            * probability(model, "</s>");
    assertThat(result.value()).isCloseTo(Math.pow(product, -1.0 / 4), within(1e-5));
    assertThat(result.unknownWords())
        .containsExactly(new UnknownWord("z", 2), new UnknownWord("x", 1));
    assertThat(result.unknownRate()).isEqualTo(0.6);
    assertThat(result.coverage(2)).isEqualTo(0.5);
  }
}
