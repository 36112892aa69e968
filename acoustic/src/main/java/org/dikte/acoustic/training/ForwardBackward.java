package org.dikte.acoustic.training;

import static org.dikte.acoustic.scoring.AcousticScores.UNITS_PER_NAT;

import java.util.Arrays;
import java.util.Optional;

/**
 * Forced alignment over all readings of a script, which is the expectation step of Baum-Welch. It
 * weighs each pronunciation and each pause by how well it fits. One aligner serves one thread.
 *
 * <p>The forward pass keeps a beam. The backward pass needs no scores: it hands each state's
 * posterior back to the states before it, in the proportions in which they fed it. So it visits
 * only the one or two states that matter in a frame.
 */
public final class ForwardBackward {
  private static final double NARROW_BEAM_NATS = 160;

  private static final double WIDE_BEAM_NATS = 500;

  /** In a longer recording, one lost path would spoil too much to risk the narrow beam. */
  private static final int SHORT_FRAMES = 1000;

  /** The beam holds no state further than this from the best, which bounds its memory. */
  private static final int MAX_STATES_ASIDE = 250;

  private static final double LEAST_POSTERIOR = 1e-4;

  /** A smaller share in a frame is not worth its statistics. */
  private static final double LEAST_SHARE = 0.02;

  private static final double LN_2 = 0.6931471805599453;

  private final Draft model;
  private final boolean thorough;
  private final Emissions emissions;
  private final Trellis trellis = new Trellis();

  /** By state. Outside of {@code low} to {@code high}, all are zero. */
  private double[] current = new double[0];

  private int[] scores = new int[0];
  private int low;
  private int high;

  /**
   * Aligns with a model.
   *
   * @param thorough whether to search in a wide beam, and to tell triphones apart even if the model
   *     does not
   */
  public ForwardBackward(Draft model, boolean thorough) {
    this.model = model;
    this.thorough = thorough;
    this.emissions = new Emissions(model);
  }

  /** Gives nothing if no reading of the script fits the audio. */
  public Optional<Occupancy> align(Speech speech) {
    StateGraph graph = new StateGraph(speech.script(), model, thorough || model.tying.hasTrees());
    double logLikelihood = Double.NEGATIVE_INFINITY;
    if (!thorough && speech.frameCount() <= SHORT_FRAMES) {
      logLikelihood = forward(graph, speech, StrictMath.exp(-NARROW_BEAM_NATS));
    }
    if (logLikelihood == Double.NEGATIVE_INFINITY) {
      logLikelihood = forward(graph, speech, StrictMath.exp(-WIDE_BEAM_NATS));
    }
    if (logLikelihood == Double.NEGATIVE_INFINITY) {
      return Optional.empty();
    }
    Occupancy occupancy = new Occupancy(speech, model);
    occupancy.logLikelihood = logLikelihood;
    backward(graph, occupancy);
    return Optional.of(occupancy);
  }

  private double forward(StateGraph graph, Speech speech, double beam) {
    current = new double[graph.stateCount];
    scores = new int[graph.stateCount];
    current[0] = 1;
    low = 0;
    high = 0;
    trellis.clear();
    trellis.add(current, low, high);
    long units = 0;
    long doublings = 0;
    for (int frame = 0; frame < speech.frameCount(); frame++) {
      emissions.moveTo(speech, frame);
      int bestScore = advance(graph);
      units += bestScore;
      doublings += prune(emit(bestScore), beam);
      trellis.add(current, low, high);
    }
    double arriving = arriving(graph, graph.stateCount - 1);
    return units / (double) UNITS_PER_NAT + doublings * LN_2 + StrictMath.log(arriving);
  }

  /** Takes one transition, scores the states that are reached, and returns the best score. */
  private int advance(StateGraph graph) {
    high = Math.min(graph.reaches[high], graph.stateCount - 2);
    low = Math.max(low, 1);
    int best = Integer.MIN_VALUE;
    for (int state = high; state >= low; state--) { // Downward, so that it can be done in place.
      double probability = current[state] * graph.stays[state] + arriving(graph, state);
      current[state] = probability;
      if (probability > 0) {
        scores[state] = emissions.score(graph.senones[state]);
        best = Math.max(best, scores[state]);
      }
    }
    current[0] = 0;
    return best;
  }

  private double arriving(StateGraph graph, int state) {
    double sum = 0;
    for (int arc = graph.arcEnds[state - 1]; arc < graph.arcEnds[state]; arc++) {
      sum += current[graph.arcSources[arc]] * graph.arcWeights[arc];
    }
    return sum;
  }

  /** Multiplies by the likelihoods, relative to the best one. Returns the likeliest state. */
  private int emit(int bestScore) {
    int likeliest = low;
    for (int state = low; state <= high; state++) {
      if (current[state] > 0) {
        current[state] *= Emissions.ratio(bestScore - scores[state]);
        likeliest = current[state] > current[likeliest] ? state : likeliest;
      }
    }
    return likeliest;
  }

  /** Drops what is outside the beam, and divides by the power of two whose exponent it returns. */
  private int prune(int likeliest, double beam) {
    int exponent = Math.getExponent(current[likeliest]);
    double scale = Math.scalb(1.0, -exponent);
    int first = likeliest;
    int last = likeliest;
    for (int state = low; state <= high; state++) {
      double probability = current[state] * scale;
      if (probability >= beam && Math.abs(state - likeliest) <= MAX_STATES_ASIDE) {
        current[state] = probability;
        first = Math.min(first, state);
        last = Math.max(last, state);
      } else {
        current[state] = 0;
      }
    }
    low = first;
    high = last;
    return exponent;
  }

  private void backward(StateGraph graph, Occupancy occupancy) {
    Arrays.fill(current, 0);
    low = graph.stateCount - 1;
    high = low;
    current[low] = 1;
    for (int step = occupancy.speech.frameCount(); step > 0; step--) {
      int first = low;
      for (int state = first; state <= high; state++) { // Upward, so that it can be done in place.
        if (current[state] > 0) {
          handBack(graph, state, step, occupancy.exits);
        }
      }
      settle(graph, step - 1, occupancy);
    }
  }

  /** Shares a state's posterior among the states that led to it, which were at this step. */
  private void handBack(StateGraph graph, int state, int step, float[] exits) {
    double staying = trellis.at(step, state) * graph.stays[state];
    double total = staying;
    for (int arc = graph.arcEnds[state - 1]; arc < graph.arcEnds[state]; arc++) {
      total += trellis.at(step, graph.arcSources[arc]) * graph.arcWeights[arc];
    }
    double scale = current[state] / total;
    current[state] = staying * scale;
    for (int arc = graph.arcEnds[state - 1]; arc < graph.arcEnds[state]; arc++) {
      int source = graph.arcSources[arc];
      double share = trellis.at(step, source) * graph.arcWeights[arc] * scale;
      if (share > 0) {
        current[source] += share;
        exits[Contexts.monophoneState(graph.contexts[source])] += (float) share;
        low = Math.min(low, source);
      }
    }
  }

  /** Drops negligible posteriors, gives their mass to the others, and records the frame. */
  private void settle(StateGraph graph, int frame, Occupancy occupancy) {
    double total = 0;
    int first = high;
    int last = low;
    for (int state = low; state <= high; state++) {
      if (current[state] < LEAST_POSTERIOR) {
        current[state] = 0;
      } else {
        total += current[state];
        first = Math.min(first, state);
        last = state;
      }
    }
    low = first;
    high = last;
    for (int state = low; state <= high; state++) {
      current[state] /= total;
      if (current[state] >= LEAST_SHARE) {
        occupancy.add(frame, graph.contexts[state], graph.senones[state], (float) current[state]);
      }
    }
  }
}
