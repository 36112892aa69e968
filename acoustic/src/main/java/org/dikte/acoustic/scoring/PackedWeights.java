package org.dikte.acoustic.scoring;

import static org.dikte.acoustic.scoring.Kernels.BLOCK;

/**
 * Mixture weights in a byte each, since fetching them is most of the cost of scoring. The byte is a
 * small float, with five bits of exponent and three of mantissa, so a weight is within 6%.
 *
 * <p>A block of ints holds four blocks of senones: the first in its lowest bytes, and so on. A
 * shift and a mask then unpack a vector of adjacent senones.
 */
final class PackedWeights {
  static final int PER_INT = Integer.BYTES;

  /** Where the byte stands among the bits of a float. */
  static final int PLACE = 20;

  /** An unpacked weight is too small by this factor, since its exponent lacks the upper bits. */
  static final float SCALE = 0x1p96f;

  private static final int RUN = PER_INT * BLOCK;

  /** Anything lower would unpack to a subnormal float, which is slow. */
  private static final int LEAST_CODE = 8;

  private PackedWeights() {}

  /** Rounds a count of senones up to whole blocks of ints. */
  static int padded(int count) {
    return (count + RUN - 1) / RUN * RUN;
  }

  /** The int that holds a weight. */
  static int column(int index) {
    return index / RUN * BLOCK + index % BLOCK;
  }

  /** The lowest bit of a weight in its int. */
  static int shift(int index) {
    return index % RUN / BLOCK * Byte.SIZE;
  }

  /** Stores a weight of at most 1. */
  static void set(int[] packed, int index, float weight) {
    int rounded = (Float.floatToIntBits(weight / SCALE) + (1 << (PLACE - 1))) >> PLACE;
    packed[column(index)] &= ~(0xFF << shift(index));
    packed[column(index)] |= Math.max(LEAST_CODE, rounded) << shift(index);
  }

  static float unpack(int packed, int shift) {
    return Float.intBitsToFloat((packed >>> shift & 0xFF) << PLACE);
  }
}
