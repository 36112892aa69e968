package org.dikte.acoustic.scoring;

/** A weighted Gaussian with diagonal covariance, as a model's files give it. */
public final class Gaussian {
  private final float[] mean;
  private final float[] variance;
  private final double logWeight;

  public Gaussian(float[] mean, float[] variance, double logWeight) {
    this.mean = mean;
    this.variance = variance;
    this.logWeight = logWeight;
  }

  int dimensions() {
    return mean.length;
  }

  float mean(int dimension) {
    return mean[dimension];
  }

  float variance(int dimension) {
    return variance[dimension];
  }

  /** The natural logarithm of the weighted density at the mean. */
  double logPeak() {
    double logPeak = logWeight;
    for (float value : variance) {
      logPeak -= 0.5 * Math.log(2 * Math.PI * value);
    }
    return logPeak;
  }

  /** A Gaussian of no weight, to fill a block. */
  Gaussian absent() {
    return new Gaussian(mean, variance, Double.NEGATIVE_INFINITY);
  }
}
