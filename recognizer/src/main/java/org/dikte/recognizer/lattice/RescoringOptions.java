package org.dikte.recognizer.lattice;

/**
 * The weights of the second pass. Penalties and beams are in nats of acoustic likelihood.
 *
 * @param wordPenalty comes on top of the first pass's
 * @param contextPenalty for joining a word to one that it was not scored after, which ends in
 *     another phone
 * @param beam a path this far behind the best one at the same frame is dropped
 * @param posteriorScale flattens path scores before they are turned into confidences
 */
public record RescoringOptions(
    double languageWeight,
    double wordPenalty,
    double contextPenalty,
    double beam,
    double posteriorScale) {

  public static final RescoringOptions DEFAULT = new RescoringOptions(11, 0, 6, 100, 0.06);

  /** For a word's support: the n-gram counts less than half as much. */
  public static final RescoringOptions BY_SOUND = new RescoringOptions(5, 0, 6, 100, 0.06);
}
