package org.dikte.lm.topics;

/**
 * What to add to each word's log10 probability in one dictation. The shifted model is not
 * renormalised context by context, but a typical word is shifted by zero. Immutable.
 */
public final class WordBias {
  private final float[] log10Shifts;

  WordBias(float[] log10Shifts) {
    this.log10Shifts = log10Shifts;
  }

  /** The shift for an id of the topics' vocabulary. It is zero for the reserved ids. */
  public float log10Shift(int word) {
    return log10Shifts[word];
  }
}
