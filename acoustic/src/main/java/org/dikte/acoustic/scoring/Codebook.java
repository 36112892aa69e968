package org.dikte.acoustic.scoring;

import static org.dikte.acoustic.scoring.Kernels.BLOCK;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * Diagonal Gaussians that are scored together, laid out for vectors.
 *
 * <p>Each block of Gaussians is a row of constants and then, for each dimension, a row of scales
 * and a row of shifts. A distance is {@code constant + sum((x * scale + shift)^2)}: two fused
 * multiply-adds a dimension. The log density is {@code logPeak - distance}.
 */
final class Codebook {
  /** Puts the padding of a block beyond any real Gaussian. */
  private static final float FAR = 1e30f;

  /** No parameter of a real model comes near this, and sums of squares below it stay finite. */
  private static final float GREATEST = 1e7f;

  final float[] rows;
  final int dimensions;
  final int size;
  final float logPeak;

  private Codebook(float[] rows, int dimensions, float logPeak) {
    this.rows = rows;
    this.dimensions = dimensions;
    this.size = rows.length / (2 * dimensions + 1);
    this.logPeak = logPeak;
  }

  static Codebook of(List<Gaussian> gaussians) {
    int dimensions = gaussians.get(0).dimensions();
    int size = Kernels.padded(gaussians.size());
    double logPeak = gaussians.stream().mapToDouble(Gaussian::logPeak).max().orElseThrow();
    float[] rows = new float[size * (2 * dimensions + 1)];
    for (int index = 0; index < size; index++) {
      int at = column(index, dimensions);
      if (index >= gaussians.size()) {
        rows[at] = FAR;
        continue;
      }
      Gaussian gaussian = gaussians.get(index);
      rows[at] = (float) Math.min(FAR, logPeak - gaussian.logPeak());
      for (int d = 0; d < dimensions; d++) {
        float scale = (float) Math.sqrt(0.5 / gaussian.variance(d));
        rows[at + (2 * d + 1) * BLOCK] = scale;
        rows[at + (2 * d + 2) * BLOCK] = -gaussian.mean(d) * scale;
      }
    }
    return new Codebook(rows, dimensions, (float) logPeak);
  }

  /** The Gaussians that this was made of. */
  List<Gaussian> gaussians() {
    List<Gaussian> gaussians = new ArrayList<>();
    for (int index = 0, count = count(); index < count; index++) {
      int at = column(index, dimensions);
      float[] mean = new float[dimensions];
      float[] variance = new float[dimensions];
      for (int d = 0; d < dimensions; d++) {
        float scale = rows[at + (2 * d + 1) * BLOCK];
        mean[d] = -rows[at + (2 * d + 2) * BLOCK] / scale;
        variance[d] = 0.5f / (scale * scale);
      }
      gaussians.add(
          new Gaussian(mean, variance, logPeak - rows[at] + Gaussian.logVolume(variance)));
    }
    return gaussians;
  }

  /** Whether any frame gets a distance that is a number, and the Gaussians can be had back. */
  boolean isWellFormed() {
    int count = count();
    boolean valid = count > 0 && size % BLOCK == 0 && Math.abs(logPeak) < GREATEST;
    for (int index = 0; valid && index < size; index++) {
      int at = column(index, dimensions);
      valid = Float.compare(rows[at], 0) >= 0 && rows[at] <= FAR;
      for (int d = 0; d < dimensions; d++) {
        float scale = rows[at + (2 * d + 1) * BLOCK];
        valid &= index < count ? scale > 1 / GREATEST && scale < GREATEST : scale == 0;
        valid &= Math.abs(rows[at + (2 * d + 2) * BLOCK]) < GREATEST;
      }
    }
    return valid;
  }

  /** How many Gaussians there are before the padding. */
  int count() {
    int count = 0;
    while (count < size && rows[column(count, dimensions) + BLOCK] > 0) {
      count++;
    }
    return count;
  }

  static Codebook read(BinaryReader in) throws IOException {
    float[] rows = in.readFloats();
    int dimensions = in.readInt();
    in.require(
        dimensions > 0
            && dimensions < rows.length / BLOCK
            && rows.length % (BLOCK * (2 * dimensions + 1)) == 0);
    return new Codebook(rows, dimensions, Float.intBitsToFloat(in.readInt()));
  }

  void write(BinaryWriter out) throws IOException {
    out.writeFloats(rows);
    out.writeInt(dimensions);
    out.writeInt(Float.floatToIntBits(logPeak));
  }

  private static int column(int index, int dimensions) {
    return index / BLOCK * BLOCK * (2 * dimensions + 1) + index % BLOCK;
  }
}
