package org.dikte.acoustic.scoring;

/**
 * The inner loops of scoring. Every count is a multiple of {@link #BLOCK}.
 *
 * <p>A <i>distance</i> is a Gaussian's negative log density, shifted so that it is never negative.
 * It travels as a <i>key</i>: the bits of the float, which order as the floats do, with the
 * Gaussian's index in the lowest bits. One integer minimum then finds both.
 */
interface Kernels {
  /** Gaussians and senones are stored in blocks as wide as the widest vector. */
  int BLOCK = 16;

  /** Frames scored together, so that each parameter is fetched from memory once for them all. */
  int FRAMES = 4;

  /** The Gaussians of a tied codebook that count toward a senone, as in Sphinx. */
  int NEAREST = 4;

  /**
   * Writes the keys of all Gaussians of a codebook as {@code keys[frame][gaussian]}.
   *
   * @param frames the features of the codebook's stream, as {@code [dimension][frame]}
   */
  void distances(Codebook codebook, float[] frames, int indexMask, int[] keys);

  /** Returns the least of {@code count} keys that is above {@code after}. */
  int nextNearest(int[] keys, int from, int count, int after);

  /**
   * Scores tied senones: {@code offset} plus, over the streams, the log of the sum of the nearest
   * Gaussians' weights times their densities.
   *
   * @param rows where each Gaussian's {@link PackedWeights} start, as {@code [stream][nearest]}
   * @param densities in the same order, times {@link PackedWeights#SCALE}
   */
  void mixTied(int[] weights, int[] rows, float[] densities, float offset, Senones into);

  /**
   * Scores senones that own their Gaussians: {@code offset} plus the log of the summed densities.
   *
   * @param keys from {@code from} on, distances as {@code [component][senone]}
   */
  void mixOwn(int[] keys, int from, int components, float offset, Senones into);

  /** Returns the greatest of any number of values. */
  default int greatest(int[] values, int from, int to) {
    int greatest = Integer.MIN_VALUE;
    for (int i = from; i < to; i++) {
      greatest = Math.max(greatest, values[i]);
    }
    return greatest;
  }

  /** A run of senones in a frame's scores. */
  @SuppressWarnings("ArrayRecordComponent") // A window on a buffer; never compared.
  record Senones(int[] scores, int first, int count) {}

  /** Rounds a count up to whole blocks. */
  static int padded(int count) {
    return (count + BLOCK - 1) / BLOCK * BLOCK;
  }
}
