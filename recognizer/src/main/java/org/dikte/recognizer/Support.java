package org.dikte.recognizer;

import java.util.Optional;

/**
 * What the sound itself says for a word. A word that its context carried has a high confidence but
 * little support, and is often wrong.
 *
 * @param gaussian its share of the Gaussian model's own lattice when the n-gram counts for little,
 *     from 0 to 1
 * @param network what a network said, if one listened
 */
public record Support(double gaussian, Optional<Network> network) {
  /**
   * A network's support.
   *
   * @param share as the Gaussian one, in the network's own lattice
   * @param spellingLogOdds the natural logarithm of the odds that it wrote just this word there
   */
  public record Network(double share, double spellingLogOdds) {}
}
