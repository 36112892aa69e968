package org.dikte.acoustic.scoring;

import static org.dikte.acoustic.scoring.Kernels.FRAMES;
import static org.dikte.acoustic.scoring.Kernels.NEAREST;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.Kernels.Senones;

/**
 * Scores feature frames against Gaussian mixtures. A phone is scored only when the search asks for
 * it, and then for a batch of frames at once. One scorer serves one thread, and allocates nothing
 * while it scores.
 */
public final class MixtureScorer implements AcousticScores {
  private static final int DENSITY_STEPS_PER_NAT = 256;

  /** {@code exp(-x)} by steps; a Gaussian that is further behind the nearest one adds nothing. */
  private static final float[] DENSITY = densityTable(20 * DENSITY_STEPS_PER_NAT);

  private final Supplier<Kernels> kernelChoice;
  private final PhoneMixtures[] phones;
  private final Features features;
  private final float[] frame;

  /** The batch's features, as {@code [stream][dimension][frame]}. */
  private final float[][] batch;

  private final int[][] keys;
  private final int[] rows;
  private final float[] densities;
  private final int[][] scores;
  private final Senones[][] senones;
  private Kernels kernels;
  private final boolean[] unknown = new boolean[FRAMES];
  private final int[] equalScores;
  private int batchStart;
  private int batchEnd;
  private long scoredPhones;

  /** Senones are numbered through the phones, in order. */
  public MixtureScorer(List<PhoneMixtures> phones, Features features) {
    this(phones, features, KernelChoice::forBatch);
  }

  MixtureScorer(List<PhoneMixtures> phones, Features features, Supplier<Kernels> kernelChoice) {
    this.kernelChoice = kernelChoice;
    this.kernels = KernelChoice.current();
    this.phones = phones.toArray(new PhoneMixtures[0]);
    this.features = features;
    Codebook[] streams = phones.get(0).codebooks;
    frame = new float[features.dimensions()];
    batch = new float[streams.length][streams[0].dimensions * FRAMES];
    rows = new int[streams.length * NEAREST];
    densities = new float[rows.length];
    int senoneCount = 0;
    int largestCodebook = 0;
    for (PhoneMixtures phone : phones) {
      senoneCount += phone.senoneCount();
      largestCodebook = Math.max(largestCodebook, phone.codebooks[0].size);
    }
    keys = new int[streams.length][largestCodebook * FRAMES];
    scores = new int[FRAMES][senoneCount];
    equalScores = new int[senoneCount];
    senones = new Senones[phones.size()][FRAMES];
    for (int phone = 0, first = 0; phone < senones.length; phone++) {
      int count = phones.get(phone).senoneCount();
      for (int lane = 0; lane < FRAMES; lane++) {
        senones[phone][lane] = new Senones(scores[lane], first, count);
      }
      first += count;
    }
  }

  @Override
  public int frameCount() {
    return features.frameCount();
  }

  @Override
  public int[] score(int frame, long wantedPhones) {
    if (frame < batchStart || frame >= batchEnd) {
      startBatch(frame);
    }
    if (unknown[frame - batchStart]) {
      return equalScores;
    }
    for (long missing = wantedPhones & ~scoredPhones; missing != 0; missing &= missing - 1) {
      scorePhone(Long.numberOfTrailingZeros(missing));
    }
    scoredPhones |= wantedPhones;
    return scores[frame - batchStart];
  }

  private void startBatch(int first) {
    kernels = kernelChoice.get();
    batchStart = first;
    batchEnd = Math.min(first + FRAMES, features.frameCount());
    scoredPhones = 0;
    int width = batch[0].length / FRAMES;
    for (int lane = 0; lane < batchEnd - batchStart; lane++) {
      features.copyFrame(first + lane, frame);
      unknown[lane] = Float.isNaN(frame[0]);
      if (unknown[lane]) {
        Arrays.fill(frame, 0);
      }
      for (int d = 0; d < batch.length * width; d++) {
        batch[d / width][d % width * FRAMES + lane] = frame[d];
      }
    }
  }

  private void scorePhone(int phone) {
    PhoneMixtures mixtures = phones[phone];
    int size = mixtures.codebooks[0].size;
    int indexMask = mixtures.isTied() ? -1 >>> Integer.numberOfLeadingZeros(size - 1) : 0;
    for (int stream = 0; stream < batch.length; stream++) {
      kernels.distances(mixtures.codebooks[stream], batch[stream], indexMask, keys[stream]);
    }
    for (int lane = 0; lane < batchEnd - batchStart; lane++) {
      Senones into = senones[phone][lane];
      if (mixtures.isTied()) {
        float offset = 0;
        for (int stream = 0; stream < batch.length; stream++) {
          offset += selectNearest(mixtures, stream, lane, indexMask);
        }
        kernels.mixTied(mixtures.weights, rows, densities, offset, into);
      } else {
        float offset = mixtures.codebooks[0].logPeak;
        kernels.mixOwn(keys[0], lane * size, size / into.count(), offset, into);
      }
    }
  }

  /**
   * Fills a stream's part of {@code rows} and {@code densities}. Densities are relative to the
   * nearest Gaussian's, whose logarithm is returned.
   */
  private float selectNearest(PhoneMixtures mixtures, int stream, int lane, int indexMask) {
    Codebook codebook = mixtures.codebooks[stream];
    float nearest = 0;
    int key = -1;
    for (int rank = 0; rank < NEAREST; rank++) {
      key = kernels.nextNearest(keys[stream], lane * codebook.size, codebook.size, key);
      float distance = Float.intBitsToFloat(key & ~indexMask);
      if (rank == 0) {
        nearest = distance;
      }
      int step = (int) ((distance - nearest) * DENSITY_STEPS_PER_NAT + 0.5f);
      densities[stream * NEAREST + rank] = DENSITY[Math.min(step, DENSITY.length - 1)];
      rows[stream * NEAREST + rank] =
          (stream * codebook.size + (key & indexMask))
              * (mixtures.senoneCount() / PackedWeights.PER_INT);
    }
    return codebook.logPeak - nearest;
  }

  private static float[] densityTable(int steps) {
    float[] table = new float[steps + 1];
    for (int step = 0; step < steps; step++) {
      table[step] = PackedWeights.SCALE * (float) Math.exp(-step / (double) DENSITY_STEPS_PER_NAT);
    }
    return table;
  }
}
