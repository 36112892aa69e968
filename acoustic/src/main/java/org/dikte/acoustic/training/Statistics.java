package org.dikte.acoustic.training;

import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dikte.acoustic.adaptation.Moments;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.SenoneMixture;
import org.dikte.acoustic.training.Cluster.Smoothing;

/**
 * What a model heard in one pass, and the maximisation step of Baum-Welch. Its size does not grow
 * with the speech. It belongs to one thread.
 *
 * <p>Each Gaussian is held toward its senone as a whole, and each senone toward its plain phone. So
 * a mixture that hears little shrinks to one broad Gaussian, and does not learn its few frames by
 * heart.
 */
public final class Statistics {
  static final Smoothing TOWARD_PHONE = new Smoothing(3, 10);
  private static final Smoothing TOWARD_SENONE = new Smoothing(1, 15);

  /** Frames that each Gaussian is credited with, so that no weight falls to zero. */
  private static final double WEIGHT_FRAMES = 1;

  private static final double LEAST_TRANSITION = 0.01;

  private final Draft model;
  private final List<Moments> senones = new ArrayList<>();
  private final double[] visits;
  private final double[] exits;

  public Statistics(Draft model) {
    this.model = model;
    model.senones.forEach(senone -> senones.add(new Moments(senone.size(), DIMENSIONS)));
    visits = new double[model.stays.length];
    exits = new double[model.stays.length];
  }

  /** Adds a recording's transitions. */
  public void add(Occupancy occupancy) {
    for (int state = 0; state < visits.length; state++) {
      visits[state] += occupancy.visits[state];
      exits[state] += occupancy.exits[state];
    }
  }

  /** Adds what {@link SenoneFrames#hear} gave. */
  public void add(Map<Integer, Moments> heard) {
    heard.forEach((senone, moments) -> senones.get(senone).add(moments));
  }

  /** The mixture of a senone that best explains what it heard. Any thread may call this. */
  public SenoneMixture mixture(int senone) {
    SenoneMixture old = model.senones.get(senone);
    List<Cluster> parts = new ArrayList<>();
    Cluster whole = new Cluster();
    for (int gaussian = 0; gaussian < old.size(); gaussian++) {
      parts.add(Cluster.of(senones.get(senone), gaussian));
      whole.add(parts.get(gaussian));
    }
    if (whole.count() == 0) {
      return old;
    }
    Gaussian prior = model.priors.get(model.parents[senone]);
    Gaussian pooled = whole.gaussian(prior, TOWARD_PHONE, model.varianceFloor, 1);
    if (parts.size() == 1) {
      return new SenoneMixture(List.of(pooled));
    }
    double total = whole.count() + WEIGHT_FRAMES * parts.size();
    List<Gaussian> mixture = new ArrayList<>();
    for (Cluster part : parts) {
      double weight = (part.count() + WEIGHT_FRAMES) / total;
      mixture.add(part.gaussian(pooled, TOWARD_SENONE, model.varianceFloor, weight));
    }
    return new SenoneMixture(mixture);
  }

  /** The next model, given the {@link #mixture} of each senone. */
  public Draft estimate(List<SenoneMixture> mixtures) {
    float[] stays = new float[visits.length];
    for (int state = 0; state < stays.length; state++) {
      double stay = 1 - (exits[state] + 1 - model.stays[state]) / (visits[state] + 1);
      stays[state] = (float) Math.max(LEAST_TRANSITION, Math.min(stay, 1 - LEAST_TRANSITION));
    }
    return model.with(mixtures, stays);
  }
}
