package org.dikte.recognizer;

import static org.dikte.acoustic.Hmms.STATES;

import java.util.Arrays;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.Hmms.Position;
import org.dikte.acoustic.scoring.AcousticScores;

/**
 * The HMM states of one pronunciation in one context. The search remembers only where words end;
 * this spreads the frames of a word that it found over the word's states.
 */
final class StateChain {
  private static final long UNREACHED = Long.MIN_VALUE / 2;

  private final Hmms hmms;
  private final int[] chain;
  private final int stateCount;
  private long phoneBits;

  StateChain(Hmms hmms, int[] phones, int left, int right) {
    this.hmms = hmms;
    chain = new int[phones.length];
    stateCount = phones.length * STATES;
    int last = phones.length - 1;
    for (int i = 0; i <= last; i++) {
      Position inner = i == 0 ? Position.BEGIN : Position.INTERNAL;
      Position ending = i == 0 ? Position.SINGLE : Position.END;
      chain[i] =
          hmms.hmm(
              i == last ? ending : inner,
              phones[i],
              i == 0 ? left : phones[i - 1],
              i == last ? right : phones[i + 1]);
      phoneBits |= 1L << phones[i];
    }
  }

  /** Writes the senones of the best path through the frames from {@code start} to {@code end}. */
  void trace(AcousticScores scores, int start, int end, int[] senones) {
    byte[][] steps = new byte[end - start + 1][stateCount + 1];
    long[] best = new long[stateCount + 1];
    Arrays.fill(best, 1, best.length, UNREACHED);
    for (int frame = start; frame < end; frame++) {
      int[] heard = scores.score(frame, phoneBits);
      for (int state = 0; state < stateCount; state++) {
        best[state] += heard[senone(state)];
      }
      best = move(best, steps[frame - start + 1]);
    }
    for (int frame = end, state = stateCount; frame > start; frame--) {
      state -= steps[frame - start][state];
      senones[frame - 1] = senone(state);
    }
  }

  /** Takes one transition, and notes how far each state's best path came. The last is the exit. */
  private long[] move(long[] before, byte[] steps) {
    long[] after = new long[before.length];
    Arrays.fill(after, Long.MIN_VALUE);
    for (int state = 0; state < stateCount; state++) {
      int matrix = hmms.matrix(chain[state / STATES]);
      int from = state % STATES;
      for (int step = 0; from + step <= STATES; step++) {
        long score = before[state] + hmms.transition(matrix, from, from + step);
        if (score > after[state + step]) {
          after[state + step] = score;
          steps[state + step] = (byte) step;
        }
      }
    }
    return after;
  }

  private int senone(int state) {
    return hmms.senone(chain[state / STATES], state % STATES);
  }
}
