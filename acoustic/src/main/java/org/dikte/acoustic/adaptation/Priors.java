package org.dikte.acoustic.adaptation;

/**
 * How firmly a model holds on to what it knew. Each figure is the number of frames of new speech
 * that count as much as the old value.
 *
 * @param speechMap for the map of the means that all speech sounds share
 * @param phoneMap for the map of one phone's means
 * @param mean for the mean of one Gaussian
 * @param variance for its variances
 * @param weights for the mixture weights of one tied senone
 */
public record Priors(int speechMap, int phoneMap, int mean, int variance, int weights) {
  /** For one speaker, who will be heard again. */
  public static final Priors SPEAKER = new Priors(50, 50, 5, 50, 15);

  /** For a first idea of a voice, which must not take in how single words were said. */
  public static final Priors VOICE_ONLY = new Priors(50, 200, 1000, 1000, 1000);

  /** For a task learned from some speakers and used by others, whose voices must still fit. */
  public static final Priors TASK = new Priors(50, 200, 10, 200, 30);

  public Priors {
    if (speechMap < 1 || phoneMap < 1 || mean < 1 || variance < 1 || weights < 1) {
      throw new IllegalArgumentException("a prior must count for at least one frame");
    }
  }
}
