package org.dikte.lm;

import java.util.HashMap;
import java.util.Map;
import org.dikte.lm.topics.WordBias;

/** A model with a bias, renormalised in each context so that its perplexity is a true one. */
final class BiasedModel {
  private final NgramModel model;
  private final WordBias bias;
  private final Map<Integer, Double> sums = new HashMap<>();

  BiasedModel(NgramModel model, WordBias bias) {
    this.model = model;
    this.bias = bias;
  }

  double log10Probability(int state, int word) {
    return shifted(state, word) - Math.log10(sum(state));
  }

  private double shifted(int state, int word) {
    return NgramModel.log10Probability(model.step(state, word)) + bias.log10Shift(word);
  }

  private double sum(int state) {
    if (!sums.containsKey(state)) {
      int shorter = model.backoffState(state);
      double own = 0;
      double rest = shorter < 0 ? 0 : sum(shorter);
      for (int arc = model.firstArc(state); arc < model.endArc(state); arc++) {
        int word = model.arcWord(arc);
        own += Log10.toLinear(model.arcLog10Probability(arc) + bias.log10Shift(word));
        rest -= shorter < 0 ? 0 : Log10.toLinear(shifted(shorter, word));
      }
      sums.put(state, own + Log10.toLinear(model.log10Backoff(state)) * rest);
    }
    return sums.get(state);
  }
}
