package org.dikte.acoustic.scoring;

import org.dikte.acoustic.features.NarrowBand;

/** A weighted Gaussian with diagonal covariance, as a model's files give it. */
public final class Gaussian {
  private final float[] mean;
  private final float[] variance;
  private final double logWeight;
  private final double logPeak;

  public Gaussian(float[] mean, float[] variance, double logWeight) {
    this.mean = mean;
    this.variance = variance;
    this.logWeight = logWeight;
    this.logPeak = logWeight - logVolume(variance);
  }

  public int dimensions() {
    return mean.length;
  }

  public double weight() {
    return Math.exp(logWeight);
  }

  public float mean(int dimension) {
    return mean[dimension];
  }

  public float variance(int dimension) {
    return variance[dimension];
  }

  /** The natural logarithm of the weighted density at the values that start at {@code offset}. */
  public double logDensity(float[] values, int offset) {
    float distance = 0;
    for (int d = 0; d < mean.length; d++) {
      float difference = values[offset + d] - mean[d];
      distance += difference * difference / variance[d];
    }
    return logPeak - distance / 2;
  }

  public Gaussian withMean(float[] mean) {
    return new Gaussian(mean, variance, logWeight);
  }

  public Gaussian withVariance(float[] variance) {
    return new Gaussian(mean, variance, logWeight);
  }

  /** The natural logarithm of the weighted density at the mean. */
  double logPeak() {
    return logPeak;
  }

  Gaussian through(NarrowBand band) {
    return new Gaussian(band.mean(mean), band.variance(variance), logWeight);
  }

  /** A Gaussian of no weight, to fill a block. */
  Gaussian absent() {
    return new Gaussian(mean, variance, Double.NEGATIVE_INFINITY);
  }

  /** The natural logarithm of what a density with these variances is divided by. */
  static double logVolume(float[] variance) {
    double product = 1;
    for (float value : variance) {
      product *= 2 * Math.PI * value;
    }
    return Math.log(product) / 2;
  }
}
