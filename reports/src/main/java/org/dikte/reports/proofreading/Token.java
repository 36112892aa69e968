package org.dikte.reports.proofreading;

import java.util.List;
import org.dikte.recognizer.Word;

/**
 * A written word, number or abbreviation, and the characters from {@code start} up to {@code end}.
 *
 * @param spoken the folded words that say it
 * @param fixed whether it is no plain word: a number, an acronym, or a field in square brackets
 * @param before the strongest mark between it and the token before
 * @param heard what the recognizer knew of it; empty for plain text
 */
public record Token(
    int start,
    int end,
    String text,
    String folded,
    List<String> spoken,
    boolean fixed,
    Gap before,
    List<Word> heard) {

  /** What stands between two tokens, from the weakest to the strongest. */
  public enum Gap {
    SPACE,
    MINOR_MARK,
    COLON,
    STOP;

    static Gap of(CharSequence between) {
      Gap strongest = SPACE;
      for (int i = 0; i < between.length(); i++) {
        Gap gap = of(between.charAt(i));
        strongest = gap.compareTo(strongest) > 0 ? gap : strongest;
      }
      // A dash with spaces, or the sign of a number, is a mark; a hyphen alone joins a compound.
      boolean dash = between.length() > 1 && between.toString().contains("-");
      return dash && strongest == SPACE ? MINOR_MARK : strongest;
    }

    private static Gap of(char character) {
      return switch (character) {
        case '.', '?', '!', '\n', '\r' -> STOP;
        case ':' -> COLON;
        case ' ', '\u00A0', '-' -> SPACE;
        default -> MINOR_MARK;
      };
    }
  }

  public boolean isCapitalized() {
    return Character.isUpperCase(text.codePointAt(0));
  }

  /** The confidence of its least certain word, or 1 for plain text. */
  public double confidence() {
    double least = 1;
    for (Word word : heard) {
      least = Math.min(least, word.confidence());
    }
    return least;
  }
}
