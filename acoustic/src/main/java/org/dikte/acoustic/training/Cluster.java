package org.dikte.acoustic.training;

import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;

import java.util.List;
import org.dikte.acoustic.adaptation.Moments;
import org.dikte.acoustic.scoring.Gaussian;

/** Frames that are pooled to be described by one Gaussian. It is mutable. */
final class Cluster {
  private double count;
  private final double[] sums = new double[DIMENSIONS];
  private final double[] squares = new double[DIMENSIONS];

  /** What one Gaussian has heard. */
  static Cluster of(Moments moments, int gaussian) {
    Cluster cluster = new Cluster();
    cluster.count = moments.count(gaussian);
    for (int d = 0; d < DIMENSIONS; d++) {
      cluster.sums[d] = moments.sum(gaussian, d);
      cluster.squares[d] = moments.scatter(gaussian, d, 0);
    }
    return cluster;
  }

  /** What a mixture would say, with each Gaussian's weight for its count. */
  static Cluster of(List<Gaussian> mixture) {
    Cluster cluster = new Cluster();
    for (Gaussian gaussian : mixture) {
      double weight = gaussian.weight();
      cluster.count += weight;
      for (int d = 0; d < DIMENSIONS; d++) {
        double mean = gaussian.mean(d);
        cluster.sums[d] += weight * mean;
        cluster.squares[d] += weight * (gaussian.variance(d) + mean * mean);
      }
    }
    return cluster;
  }

  /** A Gaussian whose weight survives being stored as a float. */
  static Gaussian weighted(float[] mean, float[] variance, double weight) {
    return new Gaussian(mean, variance, Math.log((float) weight));
  }

  double count() {
    return count;
  }

  Cluster add(Cluster other) {
    return add(other, 1);
  }

  Cluster subtract(Cluster other) {
    return add(other, -1);
  }

  Cluster copy() {
    return new Cluster().add(this);
  }

  /** The log likelihood of the frames under their own Gaussian, but for a constant a frame. */
  double logLikelihood(float[] varianceFloor) {
    double volume = 1;
    double each = 1 / count;
    for (int d = 0; d < DIMENSIONS; d++) {
      double mean = sums[d] * each;
      volume *= Math.max(squares[d] * each - mean * mean, varianceFloor[d]);
    }
    return -count * StrictMath.log(volume) / 2;
  }

  /** The Gaussian of these frames alone. */
  Gaussian gaussian() {
    float[] mean = new float[DIMENSIONS];
    float[] variance = new float[DIMENSIONS];
    for (int d = 0; d < DIMENSIONS; d++) {
      double centre = sums[d] / count;
      mean[d] = (float) centre;
      variance[d] = (float) (squares[d] / count - centre * centre);
    }
    return weighted(mean, variance, 1);
  }

  /** Their Gaussian as if some frames of a prior had been heard too, which keeps few in bounds. */
  Gaussian gaussian(Gaussian prior, Smoothing smoothing, float[] varianceFloor, double weight) {
    float[] mean = new float[DIMENSIONS];
    float[] variance = new float[DIMENSIONS];
    for (int d = 0; d < DIMENSIONS; d++) {
      double centre = (sums[d] + smoothing.mean() * prior.mean(d)) / (count + smoothing.mean());
      double scatter = squares[d] - centre * (2 * sums[d] - centre * count);
      double spread =
          (scatter + smoothing.variance() * prior.variance(d)) / (count + smoothing.variance());
      mean[d] = (float) centre;
      variance[d] = Math.max((float) spread, varianceFloor[d]);
    }
    return weighted(mean, variance, weight);
  }

  /** How many frames a prior counts for, in the mean and in the variance. */
  record Smoothing(double mean, double variance) {}

  private Cluster add(Cluster other, int sign) {
    count += sign * other.count;
    for (int d = 0; d < DIMENSIONS; d++) {
      sums[d] += sign * other.sums[d];
      squares[d] += sign * other.squares[d];
    }
    return this;
  }
}
