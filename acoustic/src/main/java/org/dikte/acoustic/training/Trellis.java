package org.dikte.acoustic.training;

import java.util.Arrays;

/**
 * The forward probabilities that the beam kept: for each step, those of a run of adjacent states.
 * Step 0 is before the first frame. Its arrays are reused from one recording to the next.
 */
final class Trellis {
  private int[] lows = new int[1024];
  private int[] ends = new int[1024];
  private double[] values = new double[1 << 14];
  private int steps;

  void clear() {
    steps = 0;
  }

  /** Adds a step, from the probabilities of states {@code low} to {@code high}. */
  void add(double[] byState, int low, int high) {
    int start = start(steps);
    int end = start + high - low + 1;
    if (steps == lows.length) {
      lows = Arrays.copyOf(lows, 2 * steps);
      ends = Arrays.copyOf(ends, 2 * steps);
    }
    if (end > values.length) {
      values = Arrays.copyOf(values, end + end / 2);
    }
    System.arraycopy(byState, low, values, start, end - start);
    lows[steps] = low;
    ends[steps++] = end;
  }

  /** Zero for a state outside the beam. */
  double at(int step, int state) {
    int index = start(step) + state - lows[step];
    return state >= lows[step] && index < ends[step] ? values[index] : 0;
  }

  private int start(int step) {
    return step == 0 ? 0 : ends[step - 1];
  }
}
