package org.dikte.corpora.scoring;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToIntFunction;

/**
 * A 95% interval for a word error rate, from the percentile bootstrap over recordings (Bisani and
 * Ney 2004). Errors come in runs, so single words are not drawn.
 */
public record ConfidenceInterval(double lowPercent, double highPercent) {
  private static final int REPLICATES = 2000;
  private static final int IN_EACH_TAIL = REPLICATES / 40;
  private static final long SEED = 1;

  /** The same counts always give the same interval. One recording gives none. */
  public static Optional<ConfidenceInterval> of(List<ErrorCounts> recordings) {
    return ofRatio(recordings, ErrorCounts::errors, ErrorCounts::referenceWords);
  }

  /** The interval of any ratio of two sums, in percent, over units that are drawn whole. */
  public static <T> Optional<ConfidenceInterval> ofRatio(
      List<T> units, ToIntFunction<T> numerator, ToIntFunction<T> denominator) {
    if (units.size() < 2) {
      return Optional.empty();
    }
    Random random = new Random(SEED);
    double[] rates = new double[REPLICATES];
    for (int replicate = 0; replicate < REPLICATES; replicate++) {
      long part = 0;
      long whole = 0;
      for (int draw = 0; draw < units.size(); draw++) {
        T drawn = units.get(random.nextInt(units.size()));
        part += numerator.applyAsInt(drawn);
        whole += denominator.applyAsInt(drawn);
      }
      rates[replicate] = ErrorCounts.percent(part, whole);
    }
    Arrays.sort(rates);
    return Optional.of(
        new ConfidenceInterval(rates[IN_EACH_TAIL], rates[REPLICATES - 1 - IN_EACH_TAIL]));
  }
}
