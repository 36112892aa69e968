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
    for (int index = 0; index < size && rows[column(index, dimensions) + BLOCK] > 0; index++) {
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

  static Codebook read(BinaryReader in) throws IOException {
    return new Codebook(in.readFloats(), in.readInt(), Float.intBitsToFloat(in.readInt()));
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
