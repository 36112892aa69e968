package org.dikte.reports.flags.words;

/** Arithmetic on short vectors of one length. */
public final class Vectors {
  private Vectors() {}

  public static float dot(float[] one, float[] other) {
    float sum = 0;
    for (int k = 0; k < one.length; k++) {
      sum += one[k] * other[k];
    }
    return sum;
  }

  /** Adds a multiple of a vector to a sum. */
  public static void add(float factor, float[] vector, float[] sum) {
    for (int k = 0; k < vector.length; k++) {
      sum[k] += factor * vector[k];
    }
  }

  /** A copy of length one, or of zeros. */
  public static float[] direction(float[] vector) {
    float[] direction = new float[vector.length];
    float length = (float) Math.sqrt(dot(vector, vector));
    add(length < 1e-6 ? 0 : 1 / length, vector, direction);
    return direction;
  }
}
