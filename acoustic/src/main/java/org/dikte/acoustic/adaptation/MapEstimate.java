package org.dikte.acoustic.adaptation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.PhoneMixtures;

/**
 * Maximum a posteriori estimates (Gauvain and Lee, 1994): each mean, variance and tied weight moves
 * from its prior value toward what was heard, the further the more frames it had.
 */
final class MapEstimate {
  private final Priors priors;

  MapEstimate(Priors priors) {
    this.priors = priors;
  }

  /** Adapts a phone's mixtures, with {@code moved} in place of their Gaussians. */
  PhoneMixtures adapt(PhoneMixtures mixtures, List<List<Gaussian>> moved, PhoneStatistics heard) {
    List<List<Gaussian>> streams = new ArrayList<>();
    for (int stream = 0; stream < moved.size(); stream++) {
      List<Gaussian> gaussians = new ArrayList<>();
      for (Gaussian prior : moved.get(stream)) {
        gaussians.add(gaussian(prior, heard.moments.get(stream), gaussians.size()));
      }
      streams.add(gaussians);
    }
    Map<Integer, float[]> weights = new HashMap<>();
    heard.uses.forEach(
        (senone, uses) -> weights.put(senone, weights(mixtures, senone, uses, moved.size())));
    return mixtures.with(streams, weights);
  }

  private Gaussian gaussian(Gaussian prior, Moments moments, int index) {
    double count = moments.count(index);
    if (count == 0) {
      return prior;
    }
    float[] mean = new float[prior.dimensions()];
    float[] variance = new float[mean.length];
    for (int d = 0; d < mean.length; d++) {
      mean[d] = blend(prior.mean(d), priors.mean(), moments.sum(index, d), count);
      double shift = mean[d] - prior.mean(d);
      double scatter = moments.scatter(index, d, mean[d]) + priors.mean() * shift * shift;
      variance[d] = blend(prior.variance(d), priors.variance(), scatter, count);
    }
    return prior.withMean(mean).withVariance(variance);
  }

  private float[] weights(PhoneMixtures mixtures, int senone, float[] uses, int streams) {
    int size = uses.length / streams;
    double frames = 0;
    for (int gaussian = 0; gaussian < size; gaussian++) {
      frames += uses[gaussian];
    }
    float[] weights = new float[uses.length];
    for (int i = 0; i < uses.length; i++) {
      float prior = mixtures.weight(senone, i / size, i % size);
      weights[i] = blend(prior, priors.weights(), uses[i], frames);
    }
    return weights;
  }

  private static float blend(double prior, double priorFrames, double sum, double frames) {
    return (float) ((prior * priorFrames + sum) / (priorFrames + frames));
  }
}
