package org.dikte.acoustic.adaptation;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.AcousticScores;

/**
 * Moves a model's means so that what was said fits better than what it is mistaken for: maximum
 * mutual information, by extended Baum-Welch (Woodland and Povey, 2002). The alignments stay as
 * they are given. Mixture weights are left alone, since moving them adds errors.
 */
public final class Discrimination {
  private static final int ROUNDS = 4;

  /** A rival that is this far behind has 1/e of the posterior, so near misses teach too. */
  private static final double SOFTNESS_NATS = 60;

  private static final double NEGLIGIBLE_POSTERIOR = 0.03;

  private Discrimination() {}

  /**
   * One utterance, and ways to explain it.
   *
   * @param paths the senone of each frame: first for what was said, then for each rival
   */
  public record Race(Features features, List<int[]> paths) {}

  /** The model after learning from the races. */
  public static Adaptation train(AcousticModel start, List<Race> races) {
    Adaptation trained = round(start, races);
    for (int round = 1; round < ROUNDS; round++) {
      trained = round(trained.applyTo(start), races);
    }
    return trained;
  }

  /** Frames that a rival explains in the same way would cancel out, and are skipped. */
  private static Adaptation round(AcousticModel model, List<Race> races) {
    AdaptationStatistics toward = new AdaptationStatistics(model);
    AdaptationStatistics away = new AdaptationStatistics(model);
    IntUnaryOperator phones = model.phoneOfSenone();
    for (Race race : races) {
      double[] posteriors = posteriors(model.score(race.features), race.paths, phones);
      int[] said = race.paths.get(0);
      float[] lost = new float[said.length];
      for (int i = 1; i < posteriors.length; i++) {
        if (posteriors[i] > NEGLIGIBLE_POSTERIOR) {
          int[] rival = race.paths.get(i);
          float[] shares = new float[said.length];
          for (int t = 0; t < said.length; t++) {
            shares[t] = rival[t] == said[t] ? 0 : (float) posteriors[i];
            lost[t] += shares[t];
          }
          away.add(race.features, rival, shares);
        }
      }
      toward.add(race.features, said, lost);
    }
    return toward.against(away);
  }

  private static double[] posteriors(
      AcousticScores scores, List<int[]> paths, IntUnaryOperator phones) {
    double[] nats = new double[paths.size()];
    for (int t = 0; t < scores.frameCount(); t++) {
      for (int i = 0; i < nats.length; i++) {
        int senone = paths.get(i)[t];
        int score = scores.score(t, 1L << phones.applyAsInt(senone))[senone];
        nats[i] += score / (double) AcousticScores.UNITS_PER_NAT;
      }
    }
    double best = Arrays.stream(nats).max().orElseThrow();
    double[] odds = Arrays.stream(nats).map(n -> Math.exp((n - best) / SOFTNESS_NATS)).toArray();
    double total = Arrays.stream(odds).sum();
    return Arrays.stream(odds).map(one -> one / total).toArray();
  }
}
