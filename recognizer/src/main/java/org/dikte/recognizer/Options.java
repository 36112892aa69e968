package org.dikte.recognizer;

/**
 * What differs from one dictation to the next.
 *
 * @param context what is known of the exam, as written text: its description, the indication, a
 *     prior report. It makes related words likelier.
 * @param nBest how many readings of each segment to find
 */
public record Options(String context, int nBest) {
  public static final int MAX_N_BEST = 1000;
  public static final Options DEFAULT = new Options("", 1);

  public Options {
    if (nBest < 1 || nBest > MAX_N_BEST) {
      throw new IllegalArgumentException("the n-best size must be from 1 to " + MAX_N_BEST);
    }
  }

  public Options withContext(String context) {
    return new Options(context, nBest);
  }

  public Options withNBest(int nBest) {
    return new Options(context, nBest);
  }
}
