package org.dikte.acoustic.scoring;

import static org.dikte.acoustic.scoring.AcousticScores.UNITS_PER_NAT;
import static org.dikte.acoustic.scoring.Series.FLOOR_NATS;
import static org.dikte.acoustic.scoring.Series.LEAST_POWER;
import static org.dikte.acoustic.scoring.Series.LN_2;
import static org.dikte.acoustic.scoring.Series.LOG_1;
import static org.dikte.acoustic.scoring.Series.LOG_2;
import static org.dikte.acoustic.scoring.Series.LOG_3;
import static org.dikte.acoustic.scoring.Series.MANTISSA_BITS;
import static org.dikte.acoustic.scoring.Series.MANTISSA_MASK;
import static org.dikte.acoustic.scoring.Series.ONE_BITS;
import static org.dikte.acoustic.scoring.Series.POWER_0;
import static org.dikte.acoustic.scoring.Series.POWER_1;
import static org.dikte.acoustic.scoring.Series.POWER_2;
import static org.dikte.acoustic.scoring.Series.POWER_3;
import static org.dikte.acoustic.scoring.Series.ROUNDER;
import static org.dikte.acoustic.scoring.Series.ROUNDER_BITS;

/**
 * The kernels in plain Java, for the first frames of a process and for a JVM without the Vector
 * API. They do the same operations in the same order as the vector ones.
 */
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
        sum0 = plusSquare(sum0, fma(scale, frames[x], shift));
        sum1 = plusSquare(sum1, fma(scale, frames[x + 1], shift));
        sum2 = plusSquare(sum2, fma(scale, frames[x + 2], shift));
        sum3 = plusSquare(sum3, fma(scale, frames[x + 3], shift));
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
    float constant = Series.logConstant(offset);
    for (int senone = 0; senone < into.count(); senone++) {
      float product = 1;
      int column = PackedWeights.column(senone);
      int shift = PackedWeights.shift(senone);
      for (int first = 0; first < rows.length; first += NEAREST) {
        float sum = 0;
        for (int i = first; i < first + NEAREST; i++) {
          sum = fma(PackedWeights.unpack(weights[rows[i] + column], shift), densities[i], sum);
        }
        product *= sum;
      }
      into.scores()[into.first() + senone] = logScore(product, constant);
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
      float sum = 0;
      for (int i = from + senone; i < end; i += into.count()) {
        sum = plusExp(sum, nearest - Float.intBitsToFloat(keys[i]));
      }
      into.scores()[into.first() + senone] =
          logScore(sum, Series.logConstant(offset))
              + round(Math.min(nearest, -FLOOR_NATS), -UNITS_PER_NAT);
    }
  }

  private static float fma(float a, float b, float c) {
    return Series.FUSED ? Math.fma(a, b, c) : a * b + c;
  }

  private static float plusSquare(float sum, float value) {
    return fma(value, value, sum);
  }

  private static int key(float distance, int gaussian, int indexMask) {
    return (Float.floatToRawIntBits(distance) & ~indexMask) | (gaussian & indexMask);
  }

  private static float plusExp(float sum, float nats) {
    float power = Math.max(nats * (1 / LN_2), LEAST_POWER);
    int whole = round(power, 1);
    float x = power - whole;
    float series = fma(fma(fma(x, POWER_3, POWER_2), x, POWER_1), x, POWER_0);
    return fma(series, Float.intBitsToFloat((whole << MANTISSA_BITS) + ONE_BITS), sum);
  }

  private static int logScore(float likelihood, float constant) {
    int bits = Float.floatToRawIntBits(likelihood);
    float x = Float.intBitsToFloat((bits & MANTISSA_MASK) | ONE_BITS);
    float log = fma(fma(fma(x, LOG_3, LOG_2), x, LOG_1), x, constant);
    return round(fma((float) (bits >>> MANTISSA_BITS), LN_2, log), UNITS_PER_NAT);
  }

  private static int round(float value, float scale) {
    return Float.floatToRawIntBits(fma(value, scale, ROUNDER)) - ROUNDER_BITS;
  }
}
