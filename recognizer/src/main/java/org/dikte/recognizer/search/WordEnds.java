package org.dikte.recognizer.search;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * Every word that ended inside the beam, in order of time, with the best path into it. Number 0
 * stands for the start of the utterance.
 *
 * <p>A path's <i>origin</i> is the word end that its current word follows, and how many times it
 * backed off to reach that word.
 */
final class WordEnds {
  static final int START = 0;
  private static final int BACKOFF_BITS = 3;
  private static final int STRIDE = 6;

  private int[] table = new int[1024 * STRIDE];
  private long[] followers = new long[1024];
  private int count;

  static int origin(int wordEnd, int backoffs) {
    return wordEnd << BACKOFF_BITS | backoffs;
  }

  static int wordEndOf(int origin) {
    return origin >> BACKOFF_BITS;
  }

  int count() {
    return count;
  }

  /** Forgets the word ends from this one on. */
  void truncate(int first) {
    count = first;
  }

  /** Adds a word that ends before {@code endFrame}; {@code context} is its last phone as one. */
  int add(int pronunciation, int state, int endFrame, long token, int context, long following) {
    int at = count * STRIDE;
    table = IntArrays.grow(table, at + STRIDE);
    followers = LongArrays.grow(followers, count + 1);
    table[at] = pronunciation;
    table[at + 1] = state;
    table[at + 2] = endFrame;
    table[at + 3] = ActiveHmms.score(token);
    table[at + 4] = ActiveHmms.origin(token);
    table[at + 5] = context;
    followers[count] = following;
    return count++;
  }

  int pronunciation(int wordEnd) {
    return table[wordEnd * STRIDE];
  }

  /** The state of the grammar after the word. */
  int state(int wordEnd) {
    return table[wordEnd * STRIDE + 1];
  }

  int endFrame(int wordEnd) {
    return table[wordEnd * STRIDE + 2];
  }

  int score(int wordEnd) {
    return table[wordEnd * STRIDE + 3];
  }

  int previous(int wordEnd) {
    return wordEndOf(table[wordEnd * STRIDE + 4]);
  }

  int backoffs(int wordEnd) {
    return table[wordEnd * STRIDE + 4] & (1 << BACKOFF_BITS) - 1;
  }

  /** The left context that the word gives the next one. */
  int context(int wordEnd) {
    return table[wordEnd * STRIDE + 5];
  }

  /** The phones that the next word may start with. */
  long followers(int wordEnd) {
    return followers[wordEnd];
  }
}
