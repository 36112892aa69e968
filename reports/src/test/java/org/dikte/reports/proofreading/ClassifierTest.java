package org.dikte.reports.proofreading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.dikte.reports.proofreading.Training.Case;

class ClassifierTest {
  @Property(tries = 100, seed = "1")
  void marginalsAreThoseOfAllLabellings(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int length) {
    Random random = new Random(seed);
    Map<String, Double> values = new HashMap<>(Map.of("x", 1.0));
    for (int pair = 0; pair < 4; pair++) {
      values.put(Classifier.transition(pair / 2, pair % 2), 2 * random.nextGaussian());
    }
    Weights weights = new Weights(values);
    List<Features> chain = random.doubles(length, -3, 3).mapToObj(x -> feature("x", x)).toList();

    double total = 0;
    double[] yes = new double[length];
    for (int labels = 0; labels < 1 << length; labels++) {
      double score = 0;
      for (int i = 0; i < length; i++) {
        score += bit(labels, i) * weights.score(chain.get(i));
        score +=
            i == 0 ? 0 : weights.get(Classifier.transition(bit(labels, i - 1), bit(labels, i)));
      }
      total += Math.exp(score);
      for (int i = 0; i < length; i++) {
        yes[i] += bit(labels, i) * Math.exp(score);
      }
    }

    double[] marginals = new Classifier(weights).probabilities(chain);
    for (int i = 0; i < length; i++) {
      assertThat(marginals[i]).isCloseTo(yes[i] / total, within(1e-9));
    }
  }

  @Example
  void logisticRegressionLearnsTheOdds() {
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      cases.add(new Case(feature("often", 1), i % 10 < 8, 1));
      cases.add(new Case(feature("seldom", 1), i % 10 < 1, 1));
    }
    Classifier learned = Training.logisticRegression(cases);
    assertThat(learned.probability(feature("often", 1))).isCloseTo(0.8, within(0.05));
    assertThat(learned.probability(feature("seldom", 1))).isCloseTo(0.1, within(0.05));
  }

  /** Only the transitions can tell that the place after a cue is a yes, and not the one before. */
  @Example
  void aFieldLearnsWhichWayLabelsSpread() {
    Random random = new Random(1);
    List<List<Case>> chains = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      int cue = random.nextInt(8);
      List<Case> chain = new ArrayList<>();
      for (int at = 0; at < 5; at++) {
        chain.add(new Case(feature(at == cue ? "cue" : "plain", 1), at >= cue, 1));
      }
      chains.add(chain);
    }
    Features plain = feature("plain", 1);
    double[] marginals =
        Training.conditionalRandomField(chains, Weights.NONE)
            .probabilities(List.of(plain, plain, feature("cue", 1), plain, plain));
    assertThat(marginals[1]).isLessThan(0.5);
    assertThat(marginals[3]).isGreaterThan(0.7);
  }

  @Example
  void aFieldLearnsFromACaseThatHasEveryFeature() {
    List<Case> chain =
        List.of(new Case(feature("cue", 1), true, 1), new Case(new Features(), false, 1));
    Classifier learned =
        Training.conditionalRandomField(Collections.nCopies(20, chain), Weights.NONE);
    assertThat(learned.weights().get("cue")).isPositive();
    assertThat(learned.weights().asMap().keySet()).noneMatch(name -> name.startsWith("zero"));
  }

  @Property(tries = 2)
  void trainingGoesOnFromOtherWeights(@ForAll boolean chained) {
    Weights start = new Weights(Map.of("sure", 9.0, "unseen", 5.0));
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < 120; i++) {
      cases.add(new Case(feature(List.of("sure", "new", "plain").get(i % 3), 1), i % 3 < 2, 1));
    }
    Classifier learned =
        chained
            ? Training.conditionalRandomField(cases.stream().map(List::of).toList(), start)
            : Training.logisticRegression(cases, start);
    assertThat(learned.weights().get("unseen")).isEqualTo(5);
    assertThat(learned.weights().get("sure")).isBetween(8.9, 9.5);
    assertThat(learned.probability(feature("new", 1))).isGreaterThan(0.8);
    assertThat(learned.probability(feature("plain", 1))).isLessThan(0.2);
  }

  private static int bit(int bits, int place) {
    return bits >> place & 1;
  }

  private static Features feature(String name, double value) {
    Features features = new Features();
    features.add(name, value);
    return features;
  }
}
