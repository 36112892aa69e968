package org.dikte.acoustic.adaptation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.PhoneMixtures;

/** One step of {@link Discrimination} for the means of a phone. */
final class DiscriminativeMeans {
  /** A mean holds on with this many frames, and with more for each frame that pushes it away. */
  private static final double STEADY_FRAMES = 25;

  private static final double STEADY_FRAMES_PER_PUSH = 3;

  private DiscriminativeMeans() {}

  static PhoneMixtures move(PhoneMixtures mixtures, PhoneStatistics toward, PhoneStatistics away) {
    List<List<Gaussian>> streams = new ArrayList<>();
    for (List<Gaussian> stream : mixtures.gaussians()) {
      Moments pull = toward.moments.get(streams.size());
      Moments push = away.moments.get(streams.size());
      List<Gaussian> moved = new ArrayList<>();
      stream.forEach(gaussian -> moved.add(move(gaussian, moved.size(), pull, push)));
      streams.add(moved);
    }
    return mixtures.with(streams, Map.of());
  }

  private static Gaussian move(Gaussian gaussian, int index, Moments pull, Moments push) {
    double net = pull.count(index) - push.count(index);
    double inertia = pull.count(index) + STEADY_FRAMES + STEADY_FRAMES_PER_PUSH * push.count(index);
    float[] mean = new float[gaussian.dimensions()];
    for (int d = 0; d < mean.length; d++) {
      double force = pull.sum(index, d) - push.sum(index, d) - net * gaussian.mean(d);
      mean[d] = (float) (gaussian.mean(d) + force / inertia);
    }
    return gaussian.withMean(mean);
  }
}
