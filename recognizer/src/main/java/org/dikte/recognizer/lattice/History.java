package org.dikte.recognizer.lattice;

/**
 * What a path carries from one word to the next, and from one segment to the next.
 *
 * @param state of the shared n-gram in the low half, and of the personal one in the high half
 * @param lastWord the word before, or {@code <s>}
 * @param lastWordEnd the frame at which that word ended; negative if before this lattice
 */
public record History(long state, int lastWord, int lastWordEnd) {
  /** The same history, seen from a lattice that starts this many frames later. */
  public History shifted(long frames) {
    return new History(state, lastWord, (int) Math.max(Short.MIN_VALUE, lastWordEnd - frames));
  }
}
