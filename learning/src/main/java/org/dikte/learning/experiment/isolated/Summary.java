package org.dikte.learning.experiment.isolated;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dikte.corpora.scoring.ConfidenceInterval;

/**
 * One method over all runs, against the baseline.
 *
 * <p>Runs share recordings, and one speaker's recordings are alike, so neither runs nor recordings
 * are independent. All of a speaker's answers in all runs form one unit, which the bootstrap draws
 * whole and the test flips whole. More runs therefore buy no significance.
 *
 * @param reductionPercent the share of the baseline's errors that is saved
 */
record Summary(
    double errorPercent,
    Optional<ConfidenceInterval> errorInterval,
    double reductionPercent,
    Optional<ConfidenceInterval> reductionInterval,
    double pValue) {

  private record Unit(int tests, int before, int after) {
    int saved() {
      return before - after;
    }
  }

  static Summary of(Series series, Splits splits, Method method) {
    List<Run.Answer> answers = series.answers();
    Map<String, List<Run.Answer>> byUnit =
        answers.stream()
            .collect(groupingBy(a -> splits.unit(a.take()), TreeMap::new, Collectors.toList()));
    List<Unit> units = byUnit.values().stream().map(some -> count(some, method)).toList();
    Unit all = count(answers, method);
    return new Summary(
        Run.errorPercent(answers, method),
        ConfidenceInterval.ofRatio(units, Unit::after, Unit::tests),
        100.0 * all.saved() / Math.max(1, all.before),
        ConfidenceInterval.ofRatio(units, Unit::saved, Unit::before),
        SignFlipTest.pValue(units.stream().mapToInt(Unit::saved).toArray()));
  }

  private static Unit count(List<Run.Answer> answers, Method method) {
    return new Unit(
        answers.size(), Run.errors(answers, Method.BASELINE), Run.errors(answers, method));
  }
}
