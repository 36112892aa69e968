package org.dikte.recognizer.search;

import static org.dikte.recognizer.search.Pronunciations.END;
import static org.dikte.recognizer.search.Pronunciations.NONE;

import java.util.Arrays;

/**
 * The leaves of the lexical trees. An entry is one pronunciation of one arc of the grammar, with
 * its score and the state it leads to. The entries under a node of a tree are adjacent: expanding
 * the node sorts just that range by the next phone, as a radix sort would.
 *
 * <p>A word with dozens of pronunciations would fill every tree that it is in, though the search
 * seldom gets beyond its first phones. So those that start alike are one entry, a <i>bundle</i>,
 * until a path has come that far. The best of them stands for all.
 */
final class Entries {
  /** How many phones the pronunciations of a bundle share. */
  static final int BUNDLE_PHONES = 2;

  /** Fewer pronunciations of a word are not worth bundling. */
  private static final int FEWEST_BUNDLED = 8;

  /** An entry's pronunciation, its score, and its next state, which a bundle stores inverted. */
  private static final int STRIDE = 3;

  private final Pronunciations pronunciations;
  private final Weights weights;
  private final int[] ends = new int[END + 1];
  private int[] table = new int[1024];

  private int count;

  Entries(Pronunciations pronunciations, Weights weights) {
    this.weights = weights;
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
    table = Growth.to(table, at + STRIDE);
    table[at] = pronunciation;
    table[at + 1] = score;
    table[at + 2] = nextState;
  }

  /** Adds every way to say the word of an arc. */
  void addWord(int word, int score, int nextState) {
    int from = count;
    for (int p = pronunciations.first(word); p != NONE; p = pronunciations.next(p)) {
      add(p, score + weight(p), nextState);
    }
    if (count - from >= FEWEST_BUNDLED) {
      bundle(from);
    }
  }

  /** Whether a range holds just one pronunciation. */
  boolean isSingle(int from, int to) {
    return to == from + 1 && !isBundle(from);
  }

  /** Copies a range to the end with its bundles opened, and says whether it had any. */
  boolean unbundle(int from, int to) {
    int first = from;
    while (first < to && !isBundle(first)) {
      first++;
    }
    for (int entry = from; first < to && entry < to; entry++) {
      int best = pronunciation(entry);
      if (!isBundle(entry)) {
        add(best, score(entry), nextState(entry));
        continue;
      }
      int score = score(entry) - weight(best);
      for (int p = pronunciations.first(word(entry)); p != NONE; p = pronunciations.next(p)) {
        if (startAlike(p, best)) {
          add(p, score + weight(p), ~nextState(entry));
        }
      }
    }
    return first < to;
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
      best = Math.max(best, score(entry));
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
    int unsorted = count * STRIDE; // The free end of the table.
    table = Growth.to(table, unsorted + (to - from) * STRIDE);
    System.arraycopy(table, from * STRIDE, table, unsorted, (to - from) * STRIDE);
    for (int at = unsorted + (to - from - 1) * STRIDE; at >= unsorted; at -= STRIDE) {
      int target = --ends[pronunciations.phone(table[at], place)] * STRIDE;
      table[target] = table[at];
      table[target + 1] = table[at + 1];
      table[target + 2] = table[at + 2];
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

  /** Merges the last entries, which are of one arc, into bundles. */
  private void bundle(int from) {
    int to = count;
    count = from;
    for (int entry = from; entry < to; entry++) {
      int same = from;
      while (same < count && !startAlike(pronunciation(same), pronunciation(entry))) {
        same++;
      }
      if (same == count) {
        add(pronunciation(entry), score(entry), nextState(entry));
        continue;
      }
      table[same * STRIDE + 2] = ~nextState(entry);
      if (score(entry) > score(same)) {
        table[same * STRIDE] = pronunciation(entry);
        table[same * STRIDE + 1] = score(entry);
      }
    }
  }

  private boolean startAlike(int pronunciation, int other) {
    for (int place = 0; place < BUNDLE_PHONES; place++) {
      int phone = pronunciations.phone(pronunciation, place);
      if (phone == END || phone != pronunciations.phone(other, place)) {
        return false;
      }
    }
    return true;
  }

  private boolean isBundle(int entry) {
    return nextState(entry) < 0;
  }

  private int score(int entry) {
    return table[entry * STRIDE + 1];
  }

  private int weight(int pronunciation) {
    return weights.language(pronunciations.log10Probability(pronunciation));
  }
}
