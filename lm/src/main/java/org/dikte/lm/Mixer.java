package org.dikte.lm;

import java.util.List;

/**
 * Gives each n-gram of a trie its probability in a mixture of models. A model's weight after a
 * context is proportional to its prior times its probability of that context, raised to a power.
 */
final class Mixer {
  /** What a word of the context costs a model at most, so that some model always keeps a weight. */
  private static final double MINIMUM_EVIDENCE = 1e-8;

  private final NgramTrie trie;
  private final List<NgramModel> models;
  private final double contextExponent;
  // For each model: its id for each word, and its state and its weight in each context.
  private final int[][] ids;
  private final int[][] states;
  private final float[][] weights;

  Mixer(NgramTrie trie, List<NgramModel> models, double contextExponent) {
    this.trie = trie;
    this.models = models;
    this.contextExponent = contextExponent;
    ids = models.stream().map(m -> trie.vocabulary.idsIn(m.vocabulary())).toArray(int[][]::new);
    states = new int[models.size()][trie.contextCount()];
    weights = new float[models.size()][trie.contextCount()];
  }

  void mix(double[] priors) {
    for (int k = 0; k < priors.length; k++) {
      weights[k][NgramTrie.ROOT] = (float) priors[k];
    }
    for (int length = 0; length < trie.order(); length++) {
      trie.inParallel(length).forEach(this::mixChildren);
    }
  }

  private void mixChildren(int context) {
    double totalWeight = 0;
    for (float[] weightOfModel : weights) {
      totalWeight += weightOfModel[context];
    }
    for (int node = trie.firstChildren[context]; node < trie.endChild(context); node++) {
      double mixed = 0;
      for (int k = 0; k < ids.length; k++) {
        mixed += advance(k, context, node, weights[k][context] / totalWeight);
      }
      trie.log10Probabilities[node] = Log10.of(mixed);
    }
  }

  /**
   * Takes one model from a context to its child, and returns its part of the child's probability.
   */
  private double advance(int k, int context, int node, double weight) {
    int word = trie.words[node];
    long step = models.get(k).step(states[k][context], ids[k][word]);
    boolean lacksWord = ids[k][word] == Vocabulary.UNKNOWN && word != Vocabulary.UNKNOWN;
    double probability = lacksWord ? 0 : Log10.toLinear(NgramModel.log10Probability(step));
    if (node < trie.contextCount()) {
      double evidence = Math.pow(Math.max(probability, MINIMUM_EVIDENCE), contextExponent);
      states[k][node] = NgramModel.nextState(step);
      weights[k][node] = (float) (weight * evidence);
    }
    return weight * probability;
  }
}
