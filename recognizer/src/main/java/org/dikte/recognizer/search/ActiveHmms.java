package org.dikte.recognizer.search;

import static org.dikte.acoustic.Hmms.STATES;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;

/**
 * The HMMs inside the beam, and the Viterbi recursion over them.
 *
 * <p>A <i>token</i> is a long with a path's score above its origin, so one branch-free maximum
 * chooses both. An active HMM is a <i>slot</i>: the offset of eight longs, a cache line's worth.
 */
final class ActiveHmms {
  static final int STRIDE = 8;
  private static final long DEAD = token(AcousticScores.IMPOSSIBLE, 0);

  private static final int ENTRY = 0;
  private static final int STATE = 1;
  private static final int EXIT = 4;
  private static final int BEST = 5;

  /** The three senones, 21 bits each. */
  private static final int SENONES = 6;

  /** The node, above 16 bits for the offset of the transitions and 8 each for two phones. */
  private static final int IDENTITY = 7;

  private static final int SENONE_BITS = 21;
  private static final int SENONE_MASK = (1 << SENONE_BITS) - 1;
  private static final int MATRIX_SIZE = STATES * (STATES + 1);
  private static final int HISTOGRAM_BINS = 128;

  private final Hmms hmms;

  /** As tokens to add, in the layout {@code [matrix][from][to]}. */
  private final long[] transitions;

  private final int[] histogram = new int[HISTOGRAM_BINS + 1];
  private long[] slots = new long[1024 * STRIDE];
  private int end;

  ActiveHmms(Hmms hmms) {
    this.hmms = hmms;
    transitions = new long[hmms.matrixCount() * MATRIX_SIZE];
    for (int i = 0; i < transitions.length; i++) {
      transitions[i] =
          token(
              hmms.transition(i / MATRIX_SIZE, i % MATRIX_SIZE / (STATES + 1), i % (STATES + 1)),
              0);
    }
  }

  static long token(int score, int origin) {
    return (long) score << Integer.SIZE | origin;
  }

  static int score(long token) {
    return (int) (token >> Integer.SIZE);
  }

  static int origin(long token) {
    return (int) token;
  }

  /** The offset after the last slot. */
  int end() {
    return end;
  }

  int node(int slot) {
    return (int) (slots[slot + IDENTITY] >> Integer.SIZE);
  }

  int phone(int slot) {
    return (int) slots[slot + IDENTITY] & 0xFF;
  }

  int nextPhone(int slot) {
    return (int) slots[slot + IDENTITY] >> 8 & 0xFF;
  }

  long exit(int slot) {
    return slots[slot + EXIT];
  }

  long best(int slot) {
    return slots[slot + BEST];
  }

  /** Activates a node with a token about to enter it, and returns its slot. */
  int add(int node, int hmm, int nextPhone, long token) {
    int slot = end;
    end += STRIDE;
    if (end > slots.length) {
      slots = LongArrays.grow(slots, end);
    }
    slots[slot + ENTRY] = token;
    slots[slot + STATE] = DEAD;
    slots[slot + STATE + 1] = DEAD;
    slots[slot + STATE + 2] = DEAD;
    slots[slot + EXIT] = DEAD;
    slots[slot + BEST] = DEAD;
    slots[slot + SENONES] =
        hmms.senone(hmm, 0)
            | (long) hmms.senone(hmm, 1) << SENONE_BITS
            | (long) hmms.senone(hmm, 2) << (2 * SENONE_BITS);
    slots[slot + IDENTITY] =
        (long) node << Integer.SIZE
            | (hmms.matrix(hmm) * MATRIX_SIZE) << 16
            | nextPhone << 8
            | hmms.phone(hmm);
    return slot;
  }

  void enter(int slot, long token) {
    slots[slot + ENTRY] = max(slots[slot + ENTRY], token);
  }

  /** Drops a slot by moving the last one into it. */
  void remove(int slot) {
    end -= STRIDE;
    for (int i = 0; i < STRIDE; i++) {
      slots[slot + i] = slots[end + i];
    }
  }

  /** Advances every HMM by a frame, takes {@code offset} off all scores, and returns the best. */
  long advance(int[] scores, int offset) {
    long[] slots = this.slots;
    long[] a = transitions;
    long frameBest = DEAD;
    for (int slot = 0; slot < end; slot += STRIDE) {
      long senones = slots[slot + SENONES];
      int m = (int) slots[slot + IDENTITY] >>> 16;
      long old0 = slots[slot + STATE];
      long old1 = slots[slot + STATE + 1];
      long old2 = slots[slot + STATE + 2];
      long new0 = max(slots[slot + ENTRY], old0 + a[m]);
      long new1 = max(old0 + a[m + 1], old1 + a[m + 5]);
      long new2 = max(old0 + a[m + 2], max(old1 + a[m + 6], old2 + a[m + 10]));
      new0 += token(scores[(int) senones & SENONE_MASK] - offset, 0);
      new1 += token(scores[(int) (senones >> SENONE_BITS) & SENONE_MASK] - offset, 0);
      new2 += token(scores[(int) (senones >> (2 * SENONE_BITS))] - offset, 0);
      long best = max(new0, max(new1, new2));
      slots[slot + ENTRY] = DEAD;
      slots[slot + STATE] = new0;
      slots[slot + STATE + 1] = new1;
      slots[slot + STATE + 2] = new2;
      slots[slot + EXIT] = max(new1 + a[m + 7], new2 + a[m + 11]);
      slots[slot + BEST] = best;
      frameBest = max(frameBest, best);
    }
    return frameBest;
  }

  /** Histogram pruning: the widest beam, up to {@code beam}, that holds about {@code most} HMMs. */
  int narrow(int beam, int bestScore, int most) {
    if (end / STRIDE <= most) {
      return beam;
    }
    int shift = Integer.SIZE - Integer.numberOfLeadingZeros(beam / HISTOGRAM_BINS);
    Arrays.fill(histogram, 0);
    for (int slot = 0; slot < end; slot += STRIDE) {
      histogram[Math.min((bestScore - score(best(slot))) >> shift, HISTOGRAM_BINS)]++;
    }
    int bins = 1;
    for (int kept = histogram[0]; bins < HISTOGRAM_BINS && kept < most; bins++) {
      kept += histogram[bins];
    }
    return Math.min(beam, bins << shift);
  }

  /** Which token wins is a coin toss to the branch predictor, so this takes no branch. */
  private static long max(long a, long b) {
    long difference = a - b;
    return a - (difference & difference >> 63);
  }
}
