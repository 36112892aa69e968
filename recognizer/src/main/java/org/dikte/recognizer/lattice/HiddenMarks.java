package org.dikte.recognizer.lattice;

/**
 * Punctuation that was meant but not said. The rescoring model knows marks as words, and a path may
 * put one between two words at no acoustic cost but that of the pause it implies (the hidden events
 * of Stolcke and Shriberg, 1996). One model thus serves those who speak their punctuation and those
 * who do not, and supplies it for the latter.
 */
public final class HiddenMarks {
  /** No mark between two words. */
  public static final int NONE = -1;

  /** A gap this long is a full pause; shorter ones count in proportion. */
  private static final float PAUSE_FRAMES = 12f;

  // Log10 odds of a gap, against the likeliest thing to happen there.
  private static final float NO_MARK_AT_PAUSE = -1.2f;
  private static final float SENTENCE_END_WITHOUT_PAUSE = -2f;
  private static final float MINOR_MARK_WITHOUT_PAUSE = -1f;
  private static final float MINOR_MARK_AT_PAUSE = -0.1f;

  private final int[] words;

  /** Takes the word ids of the marks, the one that ends a sentence first. */
  public HiddenMarks(int... words) {
    this.words = words.clone();
  }

  int count() {
    return words.length;
  }

  int word(int mark) {
    return words[mark];
  }

  /** How well a gap of so many frames after a word fits a mark, or {@link #NONE}. */
  float log10Fit(int mark, int lastWord, int gapFrames) {
    float pause = Math.min(1, gapFrames / PAUSE_FRAMES);
    if (mark == NONE) {
      return words.length == 0 || isMark(lastWord) ? 0 : pause * NO_MARK_AT_PAUSE;
    }
    return mark == 0
        ? (1 - pause) * SENTENCE_END_WITHOUT_PAUSE
        : (1 - pause) * MINOR_MARK_WITHOUT_PAUSE + pause * MINOR_MARK_AT_PAUSE;
  }

  private boolean isMark(int word) {
    for (int mark : words) {
      if (mark == word) {
        return true;
      }
    }
    return false;
  }
}
