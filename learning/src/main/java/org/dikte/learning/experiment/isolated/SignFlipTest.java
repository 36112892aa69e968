package org.dikte.learning.experiment.isolated;

import java.util.Arrays;
import java.util.Random;

/**
 * The paired randomisation test. If two methods are equally good, each unit's difference is as
 * likely to have had the other sign.
 */
final class SignFlipTest {
  /**
   * Up to this many units that differ, every pattern of signs is tried; beyond, as many are drawn.
   */
  private static final int EXACT_UNITS = 16;

  private static final long SEED = 1;

  private SignFlipTest() {}

  /** The two-sided p-value of the sum of the differences. */
  static double pValue(int[] differences) {
    int[] differing = Arrays.stream(differences).filter(d -> d != 0).toArray();
    long observed = Math.abs(Arrays.stream(differing).asLongStream().sum());
    boolean exact = differing.length <= EXACT_UNITS;
    int patterns = 1 << Math.min(differing.length, EXACT_UNITS);
    Random random = new Random(SEED);
    int asExtreme = 1; // The pattern that was observed, which flips nothing.
    for (int pattern = 1; pattern < patterns; pattern++) {
      long sum = 0;
      for (int unit = 0; unit < differing.length; unit++) {
        boolean flipped = exact ? (pattern >> unit & 1) != 0 : random.nextBoolean();
        sum += flipped ? -differing[unit] : differing[unit];
      }
      asExtreme += Math.abs(sum) >= observed ? 1 : 0;
    }
    return asExtreme / (double) patterns;
  }
}
