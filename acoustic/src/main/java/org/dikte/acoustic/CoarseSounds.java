package org.dikte.acoustic;

import static org.dikte.acoustic.features.FeatureSettings.CEPSTRA;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.acoustic.features.Sounds;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.PhoneMixtures;

/** Boils a model's Gaussians down to its {@link Sounds}, by halving each phone's and merging. */
final class CoarseSounds {
  private static final int HALVINGS = 2;

  /** Silence is as likely as this many phones. */
  private static final double SILENCE_WEIGHT = 4;

  private record Weighted(double weight, Gaussian gaussian) {}

  private CoarseSounds() {}

  static Sounds of(Hmms hmms, List<PhoneMixtures> mixtures) {
    List<Sounds.Sound> sounds = new ArrayList<>();
    for (int phone = 0; phone < mixtures.size(); phone++) {
      if (hmms.asContext(phone) == phone) {
        double weight = phone == hmms.silence() ? SILENCE_WEIGHT : 1;
        halve(weighted(mixtures.get(phone), weight), HALVINGS, sounds);
      }
    }
    return new Sounds(sounds);
  }

  /** The Gaussians of the first stream, which starts with the cepstra, by their use in senones. */
  private static List<Weighted> weighted(PhoneMixtures mixtures, double total) {
    List<Gaussian> gaussians = mixtures.gaussians().get(0);
    double[] uses = new double[gaussians.size()];
    double sum = 0;
    for (int index = 0; index < uses.length; index++) {
      for (int senone = 0; senone < mixtures.senoneCount(); senone++) {
        uses[index] += mixtures.weight(senone, 0, index) * gaussians.get(index).weight();
      }
      sum += uses[index];
    }
    List<Weighted> weighted = new ArrayList<>();
    for (int index = 0; index < uses.length; index++) {
      if (uses[index] > 0) {
        weighted.add(new Weighted(total * uses[index] / sum, gaussians.get(index)));
      }
    }
    return weighted;
  }

  /** Cuts along the dimension that leaves the two tightest halves. */
  private static void halve(List<Weighted> group, int times, List<Sounds.Sound> into) {
    if (times == 0 || group.size() < 2) {
      float[] mean = mean(group);
      into.add(new Sounds.Sound((float) weight(group), mean, variance(group, mean)));
      return;
    }
    IntStream.range(0, CEPSTRA)
        .mapToObj(dimension -> halves(group, dimension))
        .min(Comparator.comparingDouble(two -> looseness(two.get(0)) + looseness(two.get(1))))
        .orElseThrow()
        .forEach(half -> halve(half, times - 1, into));
  }

  private static List<List<Weighted>> halves(List<Weighted> group, int dimension) {
    List<Weighted> sorted = new ArrayList<>(group);
    sorted.sort(Comparator.comparingDouble(one -> one.gaussian().mean(dimension)));
    int middle = sorted.size() / 2;
    return List.of(sorted.subList(0, middle), sorted.subList(middle, sorted.size()));
  }

  private static double looseness(List<Weighted> group) {
    double logVolume = 0;
    for (float variance : variance(group, mean(group))) {
      logVolume += Math.log(variance);
    }
    return weight(group) * logVolume;
  }

  private static double weight(List<Weighted> group) {
    return group.stream().mapToDouble(Weighted::weight).sum();
  }

  private static float[] mean(List<Weighted> group) {
    double total = weight(group);
    float[] mean = new float[CEPSTRA];
    for (Weighted one : group) {
      for (int d = 0; d < CEPSTRA; d++) {
        mean[d] += (float) (one.weight() / total * one.gaussian().mean(d));
      }
    }
    return mean;
  }

  private static float[] variance(List<Weighted> group, float[] mean) {
    double total = weight(group);
    float[] variance = new float[CEPSTRA];
    for (Weighted one : group) {
      for (int d = 0; d < CEPSTRA; d++) {
        double away = one.gaussian().mean(d) - mean[d];
        variance[d] += (float) (one.weight() / total * (one.gaussian().variance(d) + away * away));
      }
    }
    return variance;
  }
}
