package org.dikte.acoustic.scoring;

import static org.dikte.acoustic.scoring.AcousticScores.UNITS_PER_NAT;

/**
 * Scores one senone at a time against a batch of frames. Training wants a few senones of each
 * phone, where {@link MixtureScorer} would score them all. One scorer serves one thread.
 */
public final class SenoneScorer {
  /** The frames of a batch. */
  public static final int FRAMES = Kernels.FRAMES;

  private static final int STEPS = 64;

  /** {@code exp(-x)} by steps; a Gaussian that is further behind the nearest one adds nothing. */
  private static final float[] DENSITY = new float[8 * STEPS + 1];

  /** The score of the logarithm of a sum of such densities, by steps. */
  private static final int[] LOGARITHM = new int[SenoneMixture.MAX_GAUSSIANS * STEPS + 1];

  static {
    for (int step = 0; step < DENSITY.length - 1; step++) {
      DENSITY[step] = (float) StrictMath.exp(-step / (double) STEPS);
    }
    for (int step = STEPS; step < LOGARITHM.length; step++) {
      LOGARITHM[step] = AcousticScores.ofNats(StrictMath.log(step / (double) STEPS));
    }
  }

  /** As {@code [dimension][frame]}. */
  private final float[] batch;

  /** The bits of each distance, as {@code [frame][gaussian]}. */
  private final int[] keys = new int[SenoneMixture.MAX_GAUSSIANS * FRAMES];

  private Kernels kernels = KernelChoice.current();

  public SenoneScorer(int dimensions) {
    batch = new float[dimensions * FRAMES];
  }

  /** Makes these frames the batch. There are {@link #FRAMES} of them. */
  public void load(float[][] frames) {
    kernels = KernelChoice.forBatch();
    for (int lane = 0; lane < FRAMES; lane++) {
      float[] frame = frames[lane];
      for (int d = 0; d < frame.length; d++) {
        batch[d * FRAMES + lane] = frame[d];
      }
    }
  }

  /** Writes the log likelihood of each frame of the batch, as a score, from {@code at} on. */
  public void score(SenoneMixture mixture, int[] scores, int at) {
    Codebook codebook = mixture.codebook;
    kernels.distances(codebook, batch, 0, keys);
    int count = mixture.size();
    for (int lane = 0; lane < FRAMES; lane++) {
      int from = lane * codebook.size;
      float nearest = nearest(from, count);
      float sum = 0;
      for (int i = from; i < from + count; i++) {
        sum += density(i, nearest);
      }
      float nats = Math.max(codebook.logPeak - nearest, Series.FLOOR_NATS);
      scores[at + lane] = (int) (nats * UNITS_PER_NAT) + LOGARITHM[(int) (sum * STEPS + 0.5f)];
    }
  }

  /** Writes each Gaussian's share in each frame of the batch, as {@code [frame][gaussian]}. */
  public void share(SenoneMixture mixture, float[] shares) {
    kernels.distances(mixture.codebook, batch, 0, keys);
    int count = mixture.size();
    for (int lane = 0; lane < FRAMES; lane++) {
      int from = lane * mixture.codebook.size;
      float nearest = nearest(from, count);
      float sum = 0;
      for (int i = 0; i < count; i++) {
        shares[lane * count + i] = density(from + i, nearest);
        sum += shares[lane * count + i];
      }
      for (int i = 0; i < count; i++) {
        shares[lane * count + i] /= sum;
      }
    }
  }

  private float nearest(int from, int count) {
    int least = keys[from];
    for (int i = from + 1; i < from + count; i++) {
      least = Math.min(least, keys[i]);
    }
    return Float.intBitsToFloat(least);
  }

  private float density(int index, float nearest) {
    int step = (int) ((Float.intBitsToFloat(keys[index]) - nearest) * STEPS + 0.5f);
    return DENSITY[Math.min(step, DENSITY.length - 1)];
  }
}
