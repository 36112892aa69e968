package org.dikte.corpora.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule of the pack, turned to one direction.
 *
 * @param order among rules that match the same atoms, the lowest wins
 * @param chance for a variant, how often it takes the place of that winner; otherwise 0
 */
record Rule(
    int order, List<Element> input, List<Part> output, List<Context> contexts, double chance) {

  /**
   * What must come next in the input: a literal {@code key}, or a match of {@code symbol}.
   *
   * @param exact the literal's spelling, where its case matters
   * @param range the numbers that the symbol's match may stand for
   * @param tight whether no space may come before it
   */
  record Element(
      String key,
      @Nullable String exact,
      @Nullable Symbol symbol,
      @Nullable Range range,
      boolean tight) {}

  /** The whole numbers from {@code min} to {@code max}. */
  record Range(int min, int max) {
    private static final int MAX_DIGITS = 9;

    boolean contains(String digits) {
      return isNumber(digits) && Integer.parseInt(digits) >= min && Integer.parseInt(digits) <= max;
    }

    static boolean isNumber(String text) {
      for (int i = 0; i < text.length(); i++) {
        if (text.charAt(i) < '0' || text.charAt(i) > '9') {
          return false;
        }
      }
      return !text.isEmpty() && text.length() <= MAX_DIGITS;
    }
  }

  /** A piece of the output: {@code text}, or the output of the input's element {@code slot}. */
  record Part(String text, boolean mark, int slot) {
    static final int LITERAL = -1;
  }

  /** What must, or must not, stand next to the match. */
  record Context(Symbol symbol, boolean ahead, boolean wanted) {}
}
