package org.dikte.acoustic.scoring;

/** All that the search knows of a stretch of audio: how well each HMM state fits each frame. */
public interface AcousticScores {
  /** Scores are natural logarithms in fixed point, so that sums are exact and ties repeatable. */
  int UNITS_PER_NAT = 256;

  /** The score of what cannot happen. Several may be added without overflow. */
  int IMPOSSIBLE = -(1 << 28);

  /** Converts a natural logarithm, which may be minus infinity, to a score. */
  static int ofNats(double nats) {
    return (int) Math.max(IMPOSSIBLE, Math.round(nats * UNITS_PER_NAT));
  }

  /** The best of a run of scores, found with vectors where the JVM has them. */
  static int best(int[] scores, int from, int to) {
    return KernelChoice.current().greatest(scores, from, to);
  }

  /** The set of all of a model's phones, a bit for each. */
  static long allPhones(int phoneCount) {
    return -1L >>> (Long.SIZE - phoneCount);
  }

  /** How many frames can be scored. It grows while audio arrives. */
  int frameCount();

  /**
   * Returns the log likelihoods of a frame, by senone. The array is valid until the next call.
   *
   * @param phones a bit for each phone whose senones are wanted; the others may hold anything
   */
  int[] score(int frame, long phones);
}
