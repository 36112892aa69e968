package org.dikte.acoustic.scoring;

import static jdk.incubator.vector.FloatVector.broadcast;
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

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/**
 * The kernels on the Vector API, in the part of it that JDK 17 and 25 share.
 *
 * <p>JDK 17 boxes every vector, at ten times the cost, if it fails to inline any part of a loop. So
 * no method here takes or returns a vector, and chains of operations are short. After a change,
 * check that {@code benchmarks/run jmh -- vectorScorer -prof gc} shows next to no allocation.
 */
final class VectorKernels implements Kernels {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();
  private static final int[] LANE_INDEX = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  static @Nullable Kernels ifSupported() {
    return Series.FUSED && LANES >= 4 && LANES <= BLOCK && INTS.length() == LANES
        ? new VectorKernels()
        : null;
  }

  @Override
  public void distances(Codebook codebook, float[] frames, int indexMask, int[] keys) {
    float[] rows = codebook.rows;
    int size = codebook.size;
    for (int gaussian = 0; gaussian < size; gaussian += LANES) {
      int at = (gaussian & -BLOCK) * (2 * codebook.dimensions + 1) + gaussian % BLOCK;
      FloatVector sum0 = FloatVector.fromArray(FLOATS, rows, at);
      FloatVector sum1 = sum0;
      FloatVector sum2 = sum0;
      FloatVector sum3 = sum0;
      for (int x = 0; x < frames.length; x += FRAMES, at += 2 * BLOCK) {
        FloatVector scale = FloatVector.fromArray(FLOATS, rows, at + BLOCK);
        FloatVector shift = FloatVector.fromArray(FLOATS, rows, at + 2 * BLOCK);
        FloatVector gap0 = scale.fma(broadcast(FLOATS, frames[x]), shift);
        FloatVector gap1 = scale.fma(broadcast(FLOATS, frames[x + 1]), shift);
        FloatVector gap2 = scale.fma(broadcast(FLOATS, frames[x + 2]), shift);
        FloatVector gap3 = scale.fma(broadcast(FLOATS, frames[x + 3]), shift);
        sum0 = gap0.fma(gap0, sum0);
        sum1 = gap1.fma(gap1, sum1);
        sum2 = gap2.fma(gap2, sum2);
        sum3 = gap3.fma(gap3, sum3);
      }
      IntVector index = IntVector.fromArray(INTS, LANE_INDEX, 0).add(gaussian).and(indexMask);
      sum0.reinterpretAsInts().and(~indexMask).or(index).intoArray(keys, gaussian);
      sum1.reinterpretAsInts().and(~indexMask).or(index).intoArray(keys, gaussian + size);
      sum2.reinterpretAsInts().and(~indexMask).or(index).intoArray(keys, gaussian + 2 * size);
      sum3.reinterpretAsInts().and(~indexMask).or(index).intoArray(keys, gaussian + 3 * size);
    }
  }

  @Override
  public int nextNearest(int[] keys, int from, int count, int after) {
    // Keys up to `after` go negative; without their sign bit they are above all the others.
    IntVector least = IntVector.broadcast(INTS, Integer.MAX_VALUE);
    for (int i = from; i < from + count; i += LANES) {
      least = least.min(IntVector.fromArray(INTS, keys, i).sub(after + 1).and(Integer.MAX_VALUE));
    }
    return least.reduceLanes(VectorOperators.MIN) + after + 1;
  }

  @Override
  public void mixTied(int[] weights, int[] rows, float[] densities, float offset, Senones into) {
    for (int senone = 0; senone < into.count(); senone += LANES) {
      int column = PackedWeights.column(senone);
      int shift = PackedWeights.shift(senone);
      FloatVector product = broadcast(FLOATS, 1);
      for (int i = 0; i < rows.length; i += NEAREST) {
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int k = 0; k < NEAREST; k++) {
          sum =
              IntVector.fromArray(INTS, weights, rows[i + k] + column)
                  .lanewise(VectorOperators.LSHR, shift)
                  .and(0xFF)
                  .lanewise(VectorOperators.LSHL, PackedWeights.PLACE)
                  .reinterpretAsFloats()
                  .fma(broadcast(FLOATS, densities[i + k]), sum);
        }
        product = product.mul(sum);
      }
      product.reinterpretAsInts().intoArray(into.scores(), into.first() + senone);
    }
    takeLogarithms(into, offset);
  }

  @Override
  public void mixOwn(int[] keys, int from, int components, float offset, Senones into) {
    int count = into.count();
    int end = from + components * count;
    for (int senone = 0; senone < count; senone += LANES) {
      IntVector least = IntVector.broadcast(INTS, Integer.MAX_VALUE);
      for (int i = from + senone; i < end; i += count) {
        least = least.min(IntVector.fromArray(INTS, keys, i));
      }
      FloatVector nearest = least.reinterpretAsFloats();
      FloatVector sum = broadcast(FLOATS, 0);
      for (int i = from + senone; i < end; i += count) {
        // exp(x) as 2^whole * 2^fraction, the first from exponent bits.
        FloatVector distance = IntVector.fromArray(INTS, keys, i).reinterpretAsFloats();
        FloatVector power = nearest.sub(distance).mul(1 / LN_2).max(LEAST_POWER);
        FloatVector rounded = power.add(ROUNDER);
        FloatVector fraction = power.sub(rounded.sub(ROUNDER));
        IntVector whole = rounded.reinterpretAsInts().lanewise(VectorOperators.LSHL, MANTISSA_BITS);
        FloatVector series = fraction.fma(broadcast(FLOATS, POWER_3), broadcast(FLOATS, POWER_2));
        series =
            series
                .fma(fraction, broadcast(FLOATS, POWER_1))
                .fma(fraction, broadcast(FLOATS, POWER_0));
        sum = series.fma(whole.add(ONE_BITS).reinterpretAsFloats(), sum);
      }
      sum.reinterpretAsInts().intoArray(into.scores(), into.first() + senone);
      least.intoArray(keys, from + senone);
    }
    takeLogarithms(into, offset);
    subtractNearest(keys, from, into);
  }

  @Override
  public int greatest(int[] values, int from, int to) {
    if (to - from < LANES) {
      return Kernels.super.greatest(values, from, to);
    }
    IntVector greatest = IntVector.fromArray(INTS, values, to - LANES);
    for (int i = from; i < to - LANES; i += LANES) {
      greatest = greatest.max(IntVector.fromArray(INTS, values, i));
    }
    return greatest.reduceLanes(VectorOperators.MAX);
  }

  /** Replaces the bits of each likelihood by the score of its logarithm plus an offset. */
  private static void takeLogarithms(Senones senones, float offset) {
    int[] scores = senones.scores();
    float constant = Series.logConstant(offset);
    for (int i = senones.first(); i < senones.first() + senones.count(); i += LANES) {
      IntVector bits = IntVector.fromArray(INTS, scores, i);
      FloatVector exponent =
          bits.lanewise(VectorOperators.LSHR, MANTISSA_BITS)
              .or(ROUNDER_BITS)
              .reinterpretAsFloats()
              .sub(ROUNDER);
      FloatVector mantissa = bits.and(MANTISSA_MASK).or(ONE_BITS).reinterpretAsFloats();
      FloatVector log = mantissa.fma(broadcast(FLOATS, LOG_3), broadcast(FLOATS, LOG_2));
      log = log.fma(mantissa, broadcast(FLOATS, LOG_1)).fma(mantissa, broadcast(FLOATS, constant));
      exponent
          .fma(broadcast(FLOATS, LN_2), log)
          .fma(broadcast(FLOATS, AcousticScores.UNITS_PER_NAT), broadcast(FLOATS, ROUNDER))
          .reinterpretAsInts()
          .sub(ROUNDER_BITS)
          .intoArray(scores, i);
    }
  }

  private static void subtractNearest(int[] nearest, int from, Senones senones) {
    for (int i = 0; i < senones.count(); i += LANES) {
      IntVector.fromArray(INTS, nearest, from + i)
          .min(Float.floatToRawIntBits(-FLOOR_NATS))
          .reinterpretAsFloats()
          .fma(broadcast(FLOATS, -AcousticScores.UNITS_PER_NAT), broadcast(FLOATS, ROUNDER))
          .reinterpretAsInts()
          .sub(ROUNDER_BITS)
          .add(IntVector.fromArray(INTS, senones.scores(), senones.first() + i))
          .intoArray(senones.scores(), senones.first() + i);
    }
  }
}
