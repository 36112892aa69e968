package org.dikte.corpora.scoring;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Levenshtein distance over code points, 64 rows of the table at a time (Myers 1999, "A fast
 * bit-vector algorithm for approximate string matching based on dynamic programming"). An hour of
 * dictation has 60,000 characters, which is too many for a cell at a time.
 */
final class CharacterDistance {
  private CharacterDistance() {}

  static int between(String reference, String hypothesis) {
    int[] rows = reference.codePoints().toArray();
    Map<Integer, Integer> alphabet = new HashMap<>();
    int[] columns =
        hypothesis
            .codePoints()
            .map(c -> alphabet.computeIfAbsent(c, x -> alphabet.size()))
            .toArray();
    // The difference between each cell and the one to its left, in the last row done so far.
    int[] differences = new int[columns.length];
    Arrays.fill(differences, 1);
    for (int top = 0; top < rows.length; top += Long.SIZE) {
      int height = Math.min(Long.SIZE, rows.length - top);
      long[] matches = new long[alphabet.size() + 1];
      for (int row = 0; row < height; row++) {
        matches[alphabet.getOrDefault(rows[top + row], alphabet.size())] |= 1L << row;
      }
      advance(differences, columns, matches, height);
    }
    return rows.length + Arrays.stream(differences).sum();
  }

  /** Moves down by one strip. A bit says that a cell is one more, or one less, than a neighbour. */
  private static void advance(int[] differences, int[] columns, long[] matches, int height) {
    long moreThanAbove = -1;
    long lessThanAbove = 0;
    for (int j = 0; j < columns.length; j++) {
      long moreAtTop = differences[j] > 0 ? 1 : 0;
      long lessAtTop = differences[j] < 0 ? 1 : 0;
      long match = matches[columns[j]];
      long vertical = match | lessThanAbove;
      match |= lessAtTop;
      long horizontal = (((match & moreThanAbove) + moreThanAbove) ^ moreThanAbove) | match;
      long moreThanLeft = lessThanAbove | ~(horizontal | moreThanAbove);
      long lessThanLeft = moreThanAbove & horizontal;
      int bottom = height - 1;
      differences[j] = (int) (((moreThanLeft >>> bottom) & 1) - ((lessThanLeft >>> bottom) & 1));
      moreThanLeft = (moreThanLeft << 1) | moreAtTop;
      lessThanLeft = (lessThanLeft << 1) | lessAtTop;
      moreThanAbove = lessThanLeft | ~(vertical | moreThanLeft);
      lessThanAbove = moreThanLeft & vertical;
    }
  }
}
