package org.dikte.lm;

/** Between probabilities and the base-ten logarithms that models store. */
public final class Log10 {
  private static final double LN_10 = Math.log(10);

  private Log10() {}

  /** The logarithm of a probability, and {@link NgramModel#IMPOSSIBLE} for zero. */
  public static float of(double probability) {
    return Math.max(NgramModel.IMPOSSIBLE, (float) (Math.log(probability) / LN_10));
  }

  public static double toLinear(double log10) {
    return Math.exp(log10 * LN_10);
  }
}
