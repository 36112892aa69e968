package org.dikte.recognizer.joining;

/**
 * How much each model's opinion counts in a stretch.
 *
 * @param limitNats the Gaussian scores count up to about this difference, since a large one is as
 *     often a pronunciation that the lexicon lacks
 */
public record JoiningOptions(Weight network, Weight gaussian, double limitNats) {
  public static final JoiningOptions DEFAULT =
      new JoiningOptions(new Weight(0.6, 1.6, 6), new Weight(0.15, 1, 2), 400);

  /**
   * A model's weight rises with the share of the best reading that it heard by itself. That tells
   * how well it suits the voice, the room and the subject.
   *
   * @param power how late it rises
   */
  public record Weight(double least, double most, double power) {
    double at(double agreement) {
      return least + (most - least) * Math.pow(agreement, power);
    }
  }
}
