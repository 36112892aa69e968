package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.lm.Models.assertSumsToOne;
import static org.dikte.lm.Models.probability;
import static org.dikte.lm.Models.words;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PruningTest {
  @Property(tries = 60, seed = "1")
  void aPrunedModelSumsToOne(@ForAll long seed) {
    var random = new Random(seed);
    NgramModel model = Models.randomModel(random);

    assertSumsToOne(Pruning.byEntropy(model, Math.pow(10, -random.nextInt(7))));
  }

  @Property(tries = 60, seed = "1")
  void aRestrictedModelSumsToOne(@ForAll long seed) {
    var random = new Random(seed);
    NgramModel model = Models.randomModel(random);
    Vocabulary some =
        Vocabulary.of(
            model.vocabulary().words().stream().filter(w -> random.nextBoolean()).toList());

    assertSumsToOne(Pruning.restrict(model, some, 1 + random.nextInt(5)));
  }

  @Test
  void restrictingKeepsTheRatiosOfTheWordsThatRemain() {
    NgramModel model = Models.train(3, "no edema", "no mass", "no edema", "mild fluid");

    NgramModel small = Pruning.restrict(model, Vocabulary.of(words("fluid new no edema")), 2);

    assertThat(small.order()).isEqualTo(2);
    assertThat(small.vocabulary().words()).containsExactly("fluid", "no", "edema");
    assertThat(probability(small, "no edema") / probability(small, "no fluid"))
        .isCloseTo(probability(model, "no edema") / probability(model, "no fluid"), within(1e-4));
  }

  @Test
  void anNgramGoesWhenTheThresholdPassesItsRelativeEntropy() {
    NgramModel model = Models.train(2, "a b", "a b", "a b", "a c", "c", "b a");
    int a = model.vocabulary().id("a");
    int b = model.vocabulary().id("b");
    int arc = model.findArc(model.arcNextState(a), b);
    var others = new NgramList(model.vocabulary());
    others.addAll(model, 2, other -> other != arc);
    NgramModel without = others.toTrie().normalize().compile();
    double nats = 0;
    for (String word : words("a b c </s> <unk>")) {
      double p = probability(model, "a " + word);
      nats += probability(model, "a") * p * Math.log(p / probability(without, "a " + word));
    }

    NgramModel below = Pruning.byEntropy(model, Math.expm1(nats) * 0.99);
    NgramModel above = Pruning.byEntropy(model, Math.expm1(nats) * 1.01);

    assertThat(below.findArc(below.arcNextState(a), b)).isGreaterThan(b);
    assertThat(above.findArc(above.arcNextState(a), b)).isLessThanOrEqualTo(b);
  }

  @Test
  void aHugeThresholdLeavesTheUnigrams() {
    NgramModel model = Models.train(3, "no edema", "no mass");

    NgramModel pruned = Pruning.byEntropy(model, 100);

    assertThat(pruned.order()).isEqualTo(1);
    assertThat(probability(pruned, "no mass")).isCloseTo(probability(model, "mass"), within(1e-6));
  }
}
