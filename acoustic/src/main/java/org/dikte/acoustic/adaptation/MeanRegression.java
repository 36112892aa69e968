package org.dikte.acoustic.adaptation;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.PhoneMixtures;

/**
 * Maximum-likelihood linear regression (Leggetter and Woodland, 1995): affine maps of the means,
 * which also move the Gaussians that were never heard.
 *
 * <p>Each stream has one map for all speech, held toward the identity, and one for each phone, held
 * toward the first (Siohan, Myrvoll and Lee, 2002). So no amount of speech is too little, and there
 * is no threshold at which the result jumps.
 */
final class MeanRegression {
  /** As {@code [phone][stream][gaussian]}. */
  private final List<List<List<Gaussian>>> moved = new ArrayList<>();

  MeanRegression(
      Hmms hmms, List<PhoneMixtures> mixtures, List<PhoneStatistics> phones, Priors priors) {
    mixtures.forEach(phone -> moved.add(new ArrayList<>(phone.gaussians())));
    for (int stream = 0; stream < moved.get(0).size(); stream++) {
      double[][] spread = spread(stream);
      Equations speech = new Equations(spread);
      for (int phone = 0; phone < phones.size(); phone++) {
        if (hmms.asContext(phone) != hmms.silence()) {
          speech.add(moved.get(phone).get(stream), phones.get(phone).moments.get(stream));
        }
      }
      double[][] shared = speech.solve(priors.speechMap());
      for (int phone = 0; phone < phones.size(); phone++) {
        List<Gaussian> gaussians = moved.get(phone).get(stream);
        if (hmms.asContext(phone) != hmms.silence()) {
          gaussians = move(gaussians, shared);
        }
        Equations own = new Equations(spread);
        own.add(gaussians, phones.get(phone).moments.get(stream));
        moved.get(phone).set(stream, move(gaussians, own.solve(priors.phoneMap())));
      }
    }
  }

  /** A phone's Gaussians after the regression, by stream. */
  List<List<Gaussian>> moved(int phone) {
    return moved.get(phone);
  }

  /** For each dimension of a stream: the mean square of the means, and the mean variance. */
  private double[][] spread(int stream) {
    List<Gaussian> all = moved.stream().flatMap(phone -> phone.get(stream).stream()).toList();
    double[][] spread = new double[2][all.get(0).dimensions()];
    for (Gaussian gaussian : all) {
      for (int d = 0; d < gaussian.dimensions(); d++) {
        spread[0][d] += gaussian.mean(d) * gaussian.mean(d) / all.size();
        spread[1][d] += gaussian.variance(d) / all.size();
      }
    }
    return spread;
  }

  private static List<Gaussian> move(List<Gaussian> gaussians, double[][] shifts) {
    List<Gaussian> result = new ArrayList<>();
    for (Gaussian gaussian : gaussians) {
      double[] regressors = regressors(gaussian);
      float[] mean = new float[shifts.length];
      for (int d = 0; d < mean.length; d++) {
        double value = gaussian.mean(d);
        for (int i = 0; i < regressors.length; i++) {
          value += shifts[d][i] * regressors[i];
        }
        mean[d] = (float) value;
      }
      result.add(gaussian.withMean(mean));
    }
    return result;
  }

  /** The mean, and a one for the constant term. */
  private static double[] regressors(Gaussian gaussian) {
    double[] regressors = new double[gaussian.dimensions() + 1];
    for (int d = 0; d < gaussian.dimensions(); d++) {
      regressors[d] = gaussian.mean(d);
    }
    regressors[gaussian.dimensions()] = 1;
    return regressors;
  }

  /** The normal equations, one set for each dimension, of a map's difference from the identity. */
  private static final class Equations {
    private final double[][] spread;
    private final int dimensions;
    private final double[][][] left;
    private final double[][] right;

    Equations(double[][] spread) {
      this.spread = spread;
      dimensions = spread[0].length;
      left = new double[dimensions][dimensions + 1][dimensions + 1];
      right = new double[dimensions][dimensions + 1];
    }

    void add(List<Gaussian> gaussians, Moments moments) {
      for (int index = 0; index < gaussians.size(); index++) {
        Gaussian gaussian = gaussians.get(index);
        double count = moments.count(index);
        double[] regressors = regressors(gaussian);
        for (int d = 0; count > 0 && d < dimensions; d++) {
          double precision = 1 / Math.max(gaussian.variance(d), spread[1][d] / 10);
          double residual = moments.sum(index, d) - count * gaussian.mean(d);
          for (int i = 0; i <= dimensions; i++) {
            right[d][i] += precision * residual * regressors[i];
            for (int j = 0; j <= dimensions; j++) {
              left[d][i][j] += precision * count * regressors[i] * regressors[j];
            }
          }
        }
      }
    }

    /** Solves as if so many typical frames had also been heard that needed no change. */
    double[][] solve(double priorFrames) {
      double[][] shifts = new double[dimensions][];
      for (int d = 0; d < dimensions; d++) {
        var matrix = MatrixUtils.createRealMatrix(left[d]);
        for (int i = 0; i <= dimensions; i++) {
          double square = i < dimensions ? spread[0][i] : 1;
          matrix.addToEntry(i, i, priorFrames * square / spread[1][d]);
        }
        shifts[d] =
            new LUDecomposition(matrix).getSolver().solve(new ArrayRealVector(right[d])).toArray();
      }
      return shifts;
    }
  }
}
