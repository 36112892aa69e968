package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.lm.Models.assertSumsToOne;
import static org.dikte.lm.Models.probability;
import static org.dikte.lm.Models.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class InterpolationTest {
  private final NgramModel chest = Models.train(3, "no edema", "no effusion", "mild edema");
  private final NgramModel bone = Models.train(2, "no fracture", "old fracture");

  @Property(tries = 60, seed = "1")
  void aMergedModelSumsToOne(@ForAll long seed) {
    var random = new Random(seed);
    List<NgramModel> models =
        Stream.generate(() -> Pruning.byEntropy(Models.randomModel(random), 1e-4))
            .limit(1 + random.nextInt(3))
            .toList();
    double[] weights = random.doubles(models.size(), 0.01, 5).toArray();

    assertSumsToOne(Interpolation.merge(models, weights));
    assertSumsToOne(Interpolation.merge(models, weights, Vocabulary.of(words("w3 w0 new w1"))));
  }

  @Test
  void mergingAModelWithItselfChangesNothing() {
    NgramModel model = KneserNey.estimate(Corpus.of(Models.randomSentences(new Random(3))), 4);

    Models.assertSameScores(Interpolation.merge(List.of(model, model), new double[] {1, 2}), model);
  }

  @Test
  void aWordThatAModelLacksHasProbabilityZeroInIt() {
    NgramModel merged = Interpolation.merge(List.of(chest, bone), new double[] {3, 1});

    assertThat(probability(merged, "<s> no"))
        .isCloseTo(
            0.75 * probability(chest, "<s> no") + 0.25 * probability(bone, "<s> no"), within(1e-6));
    assertThat(probability(merged, "<s> old"))
        .isCloseTo(0.25 * probability(bone, "<s> old"), within(1e-6));
  }

  @Test
  void weightMovesToTheModelThatKnowsTheContext() {
    NgramModel byContext = Interpolation.merge(List.of(chest, bone), new double[] {3, 1});
    NgramModel linear =
        Interpolation.mergeLinearly(
            List.of(chest, bone), new double[] {3, 1}, byContext.vocabulary());

    double alone = probability(bone, "old fracture");
    assertThat(probability(linear, "old fracture")).isCloseTo(alone / 4, within(1e-6));
    assertThat(probability(byContext, "old fracture")).isCloseTo(alone, within(1e-2));
  }

  @Test
  void aWordThatNoModelHasCanStillBeSaid() {
    Vocabulary vocabulary = Vocabulary.of(words("no edema fracture pneumatosis"));

    NgramModel merged = Interpolation.merge(List.of(chest, bone), new double[] {1, 1}, vocabulary);

    assertThat(merged.vocabulary().words()).isEqualTo(vocabulary.words());
    assertThat(probability(merged, "no pneumatosis")).isGreaterThan(1e-3);
  }

  @Test
  void weightsFollowTheHeldOutText() {
    List<List<String>> heldOut = new ArrayList<>();
    heldOut.add(Collections.nCopies(800, "edema"));
    heldOut.add(Collections.nCopies(200, "fracture"));
    heldOut.add(Collections.nCopies(500, "unknown"));

    double[] weights = Interpolation.weights(List.of(chest, bone), Corpus.of(heldOut));

    assertThat(weights).containsExactly(new double[] {0.8, 0.2}, within(0.005));
  }
}
