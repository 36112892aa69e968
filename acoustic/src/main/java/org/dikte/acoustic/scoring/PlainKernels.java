package org.dikte.acoustic.scoring;

/** The kernels in plain Java, for a JVM without the Vector API. */
final class PlainKernels implements Kernels {
  @Override
  public void distances(Codebook codebook, float[] frames, int indexMask, int[] keys) {
    float[] rows = codebook.rows;
    int size = codebook.size;
    for (int gaussian = 0; gaussian < size; gaussian++) {
      int at = (gaussian & -BLOCK) * (2 * codebook.dimensions + 1) + gaussian % BLOCK;
      float sum0 = rows[at];
      float sum1 = sum0;
      float sum2 = sum0;
      float sum3 = sum0;
      for (int x = 0; x < frames.length; x += FRAMES, at += 2 * BLOCK) {
        float scale = rows[at + BLOCK];
        float shift = rows[at + 2 * BLOCK];
        sum0 += square(frames[x] * scale + shift);
        sum1 += square(frames[x + 1] * scale + shift);
        sum2 += square(frames[x + 2] * scale + shift);
        sum3 += square(frames[x + 3] * scale + shift);
      }
      keys[gaussian] = key(sum0, gaussian, indexMask);
      keys[gaussian + size] = key(sum1, gaussian, indexMask);
      keys[gaussian + 2 * size] = key(sum2, gaussian, indexMask);
      keys[gaussian + 3 * size] = key(sum3, gaussian, indexMask);
    }
  }

  @Override
  public int nextNearest(int[] keys, int from, int count, int after) {
    int least = Integer.MAX_VALUE;
    for (int i = from; i < from + count; i++) {
      if (keys[i] < least && keys[i] > after) {
        least = keys[i];
      }
    }
    return least;
  }

  @Override
  public void mixTied(int[] weights, int[] rows, float[] densities, float offset, Senones into) {
    for (int senone = 0; senone < into.count(); senone++) {
      float product = 1;
      int column = PackedWeights.column(senone);
      int shift = PackedWeights.shift(senone);
      for (int first = 0; first < rows.length; first += NEAREST) {
        float sum = 0;
        for (int i = first; i < first + NEAREST; i++) {
          sum += PackedWeights.unpack(weights[rows[i] + column], shift) * densities[i];
        }
        product *= sum;
      }
      into.scores()[into.first() + senone] = score(offset + Math.log(product));
    }
  }

  @Override
  public void mixOwn(int[] keys, int from, int components, float offset, Senones into) {
    int end = from + components * into.count();
    for (int senone = 0; senone < into.count(); senone++) {
      int least = Integer.MAX_VALUE;
      for (int i = from + senone; i < end; i += into.count()) {
        least = Math.min(least, keys[i]);
      }
      float nearest = Float.intBitsToFloat(least);
      double sum = 0;
      for (int i = from + senone; i < end; i += into.count()) {
        sum += Math.exp(nearest - Float.intBitsToFloat(keys[i]));
      }
      into.scores()[into.first() + senone] = score(offset - nearest + Math.log(sum));
    }
  }

  private static float square(float value) {
    return value * value;
  }

  private static int key(float distance, int gaussian, int indexMask) {
    return (Float.floatToRawIntBits(distance) & ~indexMask) | (gaussian & indexMask);
  }

  private static int score(double nats) {
    return AcousticScores.ofNats(Math.max(nats, FLOOR_NATS));
  }
}
