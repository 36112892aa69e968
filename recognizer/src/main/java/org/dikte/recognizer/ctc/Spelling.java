package org.dikte.recognizer.ctc;

import java.util.Arrays;
import java.util.List;

/**
 * How sure a network is that it wrote a word letter for letter: the sum over CTC's alignments
 * (Graves, Fernández, Gomez and Schmidhuber, 2006). The search tempers the posteriors, and so
 * cannot tell a sure word from a very sure one; these are taken as they are.
 */
public final class Spelling {
  /** The log odds are held within this of zero. A word that cannot be spelled has even odds. */
  private static final double MOST_LOG_ODDS = 25;

  private Spelling() {}

  /**
   * The natural logarithm of the odds.
   *
   * @param frames the logits from the word's start up to the next word's
   * @param last whether it ends the stretch, where a network need not write a separator
   */
  public static double logOdds(Letters letters, String word, List<float[]> frames, boolean last) {
    int[] spelled = letters.spell(word);
    if (spelled.length == 0) {
      return 0;
    }
    int[] symbols = Arrays.copyOf(spelled, spelled.length + 1);
    symbols[spelled.length] = letters.separator();
    // State 2i is the blanks before symbol i, and 2i + 1 is that symbol. Any number of separators
    // and blanks may stand before the first letter, and after the closing separator.
    double[] states = new double[2 * symbols.length];
    int closed = states.length - 1;
    states[0] = 1;
    for (float[] logits : frames) {
      double[] heard = letters.posteriors(logits);
      double pause = heard[letters.blank()] + heard[letters.separator()];
      for (int state = closed; state >= 0; state--) {
        int symbol = state % 2 == 0 ? letters.blank() : symbols[state / 2];
        boolean skips = state % 2 == 1 && state > 1 && symbol != symbols[state / 2 - 1];
        double entering = (state > 0 ? states[state - 1] : 0) + (skips ? states[state - 2] : 0);
        double staying = state == 0 || state == closed ? pause : heard[symbol];
        states[state] = states[state] * staying + entering * heard[symbol];
      }
    }
    double written = states[closed] + (last ? states[closed - 1] + states[closed - 2] : 0);
    double logOdds = Math.log(written / Math.max(Double.MIN_NORMAL, 1 - written));
    return Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, logOdds));
  }
}
