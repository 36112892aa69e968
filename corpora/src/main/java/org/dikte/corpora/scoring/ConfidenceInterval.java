package org.dikte.corpora.scoring;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;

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
    if (recordings.size() < 2) {
      return Optional.empty();
    }
    Random random = new Random(SEED);
    double[] rates = new double[REPLICATES];
    for (int replicate = 0; replicate < REPLICATES; replicate++) {
      long errors = 0;
      long words = 0;
      for (int draw = 0; draw < recordings.size(); draw++) {
        ErrorCounts drawn = recordings.get(random.nextInt(recordings.size()));
        errors += drawn.errors();
        words += drawn.referenceWords();
      }
      rates[replicate] = ErrorCounts.percent(errors, words);
    }
    Arrays.sort(rates);
    return Optional.of(
        new ConfidenceInterval(rates[IN_EACH_TAIL], rates[REPLICATES - 1 - IN_EACH_TAIL]));
  }
}
