package org.dikte.reports.proofreading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A linear model of yes or no: logistic regression for one thing alone, and a linear-chain
 * conditional random field for things in a row. {@link Training} fits both.
 */
public record Classifier(Weights weights) {
  static final String BIAS = "(bias)";

  public static Classifier read(Path file) throws IOException {
    return new Classifier(Weights.read(file));
  }

  /** The name of the weight of one label after another, where 1 is yes. */
  static String transition(int from, int to) {
    return "(transition " + from + to + ")";
  }

  public double probability(Features features) {
    return Weights.logistic(logOdds(features));
  }

  /** The marginal probability of yes at each place of a chain, by forward-backward. */
  public double[] probabilities(List<Features> chain) {
    double[] local = chain.stream().mapToDouble(this::logOdds).toArray();
    double[][] links = new double[2][2];
    for (int pair = 0; pair < 4; pair++) {
      links[pair / 2][pair % 2] = Math.exp(weights.get(transition(pair / 2, pair % 2)));
    }
    // With two labels, each message is one number: the log odds that a side lends to a place.
    double[] fromLeft = new double[local.length];
    for (int i = 1; i < local.length; i++) {
      double yes = Weights.logistic(fromLeft[i - 1] + local[i - 1]);
      fromLeft[i] =
          Math.log(mix(links[0][1], links[1][1], yes) / mix(links[0][0], links[1][0], yes));
    }
    double[] marginals = new double[local.length];
    double fromRight = 0;
    for (int i = local.length - 1; i >= 0; i--) {
      marginals[i] = Weights.logistic(fromLeft[i] + local[i] + fromRight);
      double yes = Weights.logistic(fromRight + local[i]);
      fromRight = Math.log(mix(links[1][0], links[1][1], yes) / mix(links[0][0], links[0][1], yes));
    }
    return marginals;
  }

  private static double mix(double ifNo, double ifYes, double yes) {
    return (1 - yes) * ifNo + yes * ifYes;
  }

  private double logOdds(Features features) {
    return weights.get(BIAS) + weights.score(features);
  }
}
