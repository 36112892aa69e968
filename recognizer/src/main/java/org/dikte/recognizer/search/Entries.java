package org.dikte.recognizer.search;

import static org.dikte.recognizer.search.Pronunciations.END;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * The leaves of the lexical trees. An entry is one pronunciation of one arc of the grammar, with
 * its score and the state it leads to. The entries under a node of a tree are adjacent: expanding
 * the node sorts just that range by the next phone, as a radix sort would.
 */
final class Entries {
  private static final int STRIDE = 3;

  private final Pronunciations pronunciations;
  private final int[] ends = new int[END + 1];
  private int[] table = new int[1024];
  private int[] unsorted = new int[0];
  private int count;

  Entries(Pronunciations pronunciations) {
    this.pronunciations = pronunciations;
  }

  int count() {
    return count;
  }

  void clear() {
    count = 0;
  }

  void add(int pronunciation, int score, int nextState) {
    int at = count++ * STRIDE;
    table = IntArrays.grow(table, at + STRIDE);
    table[at] = pronunciation;
    table[at + 1] = score;
    table[at + 2] = nextState;
  }

  int pronunciation(int entry) {
    return table[entry * STRIDE];
  }

  int word(int entry) {
    return pronunciations.word(pronunciation(entry));
  }

  int nextState(int entry) {
    return table[entry * STRIDE + 2];
  }

  int phone(int entry, int place) {
    return pronunciations.phone(pronunciation(entry), place);
  }

  /** The language-model look-ahead of a node: the best score in its range. */
  int bestScore(int from, int to) {
    int best = Integer.MIN_VALUE;
    for (int entry = from; entry < to; entry++) {
      best = Math.max(best, table[entry * STRIDE + 1]);
    }
    return best;
  }

  /** Sorts a range by the phone at a place; words that have ended come last. */
  void sortByPhone(int from, int to, int place) {
    if (to - from < 2) {
      return;
    }
    Arrays.fill(ends, 0);
    for (int entry = from; entry < to; entry++) {
      ends[phone(entry, place)]++;
    }
    for (int phone = 0, end = from; phone <= END; phone++) {
      end += ends[phone];
      ends[phone] = end;
    }
    unsorted = IntArrays.grow(unsorted, (to - from) * STRIDE);
    System.arraycopy(table, from * STRIDE, unsorted, 0, (to - from) * STRIDE);
    for (int at = (to - from - 1) * STRIDE; at >= 0; at -= STRIDE) {
      int target = --ends[pronunciations.phone(unsorted[at], place)] * STRIDE;
      table[target] = unsorted[at];
      table[target + 1] = unsorted[at + 1];
      table[target + 2] = unsorted[at + 2];
    }
  }

  /** In a sorted range, the end of the run with the first one's phone. Ended words stand alone. */
  int endOfRun(int from, int to, int place) {
    int phone = phone(from, place);
    int end = from + 1;
    while (phone != END && end < to && phone(end, place) == phone) {
      end++;
    }
    return end;
  }
}
