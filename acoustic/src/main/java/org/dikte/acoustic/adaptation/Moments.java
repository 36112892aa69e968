package org.dikte.acoustic.adaptation;

import java.io.IOException;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;

/** What the Gaussians of one codebook have heard, each frame weighted by their share in it. */
public final class Moments {
  private final int dimensions;

  /** For each Gaussian: its count, the sum of each dimension, and the sum of each one's squares. */
  private final float[] values;

  public Moments(int gaussians, int dimensions) {
    this.dimensions = dimensions;
    this.values = new float[gaussians * (1 + 2 * dimensions)];
  }

  /** Adds the part of a frame that starts at {@code offset}. */
  public void add(int gaussian, float share, float[] frame, int offset) {
    int at = start(gaussian);
    values[at] += share;
    for (int d = 0; d < dimensions; d++) {
      float value = frame[offset + d];
      values[at + 1 + d] += share * value;
      values[at + 1 + dimensions + d] += share * value * value;
    }
  }

  public void add(Moments other) {
    add(other.values);
  }

  public float count(int gaussian) {
    return values[start(gaussian)];
  }

  public float sum(int gaussian, int dimension) {
    return values[start(gaussian) + 1 + dimension];
  }

  /** The summed squares of the frames' distances from a point. */
  public double scatter(int gaussian, int dimension, double centre) {
    double squares = values[start(gaussian) + 1 + dimensions + dimension];
    return Math.max(
        0, squares - centre * (2 * sum(gaussian, dimension) - centre * count(gaussian)));
  }

  /** Adds what {@link #write} wrote, and says whether it had this codebook's shape. */
  boolean addFrom(BinaryReader in) throws InputException {
    float[] read = in.readFloats();
    for (int i = 0; i < read.length; i++) {
      in.require(isCount(i % (1 + 2 * dimensions) == 0 ? read[i] : Math.abs(read[i])));
    }
    if (read.length == values.length) {
      add(read);
    }
    return read.length == values.length;
  }

  /** Whether a stored sum is one that speech can have given. */
  static boolean isCount(float sum) {
    return sum >= 0 && sum < 1e15;
  }

  void write(BinaryWriter out) throws IOException {
    out.writeFloats(values);
  }

  private void add(float[] more) {
    for (int i = 0; i < values.length; i++) {
      values[i] += more[i];
    }
  }

  private int start(int gaussian) {
    return gaussian * (1 + 2 * dimensions);
  }
}
