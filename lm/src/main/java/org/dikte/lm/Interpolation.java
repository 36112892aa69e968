package org.dikte.lm;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Interpolation of models: finding the weights, and merging the mixture into one back-off model. A
 * word that a component lacks has probability zero in it.
 */
public final class Interpolation {
  /** On radiology reports, 0.5 to 1 do equally well; the lower end stays closer to the weights. */
  private static final double CONTEXT_EXPONENT = 0.5;

  private static final int MAX_ITERATIONS = 500;
  private static final double TOLERANCE = 1e-6;

  private Interpolation() {}

  /**
   * The weights that give held-out text the lowest perplexity, by expectation maximisation. Words
   * that no model has are ignored. Each model is granted one word, so that no weight is zero.
   */
  public static double[] weights(List<NgramModel> models, Corpus heldOut) {
    double[][] probabilities =
        models.stream().map(model -> probabilities(model, heldOut)).toArray(double[][]::new);
    double[] weights = new double[models.size()];
    Arrays.fill(weights, 1.0 / weights.length);
    for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      double[] old = weights;
      double[] next = reestimate(old, probabilities);
      weights = next;
      if (IntStream.range(0, old.length).allMatch(k -> Math.abs(next[k] - old[k]) < TOLERANCE)) {
        break;
      }
    }
    return weights;
  }

  private static double[] probabilities(NgramModel model, Corpus text) {
    var probabilities = new DoubleArrayList();
    text.walk(
        model,
        (sentence, token, state, word, log10Probability) ->
            probabilities.add(word == Vocabulary.UNKNOWN ? 0 : Log10.toLinear(log10Probability)));
    return probabilities.toDoubleArray();
  }

  private static double[] reestimate(double[] weights, double[][] probabilities) {
    double[] shares = new double[weights.length];
    Arrays.fill(shares, 1);
    for (int i = 0; i < probabilities[0].length; i++) {
      double mixed = 0;
      for (int k = 0; k < weights.length; k++) {
        mixed += weights[k] * probabilities[k][i];
      }
      for (int k = 0; mixed > 0 && k < weights.length; k++) {
        shares[k] += weights[k] * probabilities[k][i] / mixed;
      }
    }
    return normalized(shares);
  }

  private static double[] normalized(double[] weights) {
    double sum = Arrays.stream(weights).sum();
    return Arrays.stream(weights).map(weight -> weight / sum).toArray();
  }

  /** Whether there is one finite positive number for each of some models. */
  public static boolean areWeights(double[] weights, int modelCount) {
    return modelCount > 0
        && weights.length == modelCount
        && Arrays.stream(weights).allMatch(weight -> weight > 0)
        && Double.isFinite(Arrays.stream(weights).sum());
  }

  /** Merges models over all their words. The words of the first model keep their ids. */
  public static NgramModel merge(List<NgramModel> models, double[] weights) {
    return merge(
        models, weights, Vocabulary.union(models.stream().map(NgramModel::vocabulary).toList()));
  }

  /**
   * Merges models over a vocabulary. Every n-gram of any model gets the mixture's probability, and
   * the back-off weights make each context sum to one. A model with other words is first restricted
   * to the vocabulary. A word that no model has becomes as likely as {@code <unk>} or, if that is
   * more, as the rarest word.
   *
   * <p>After each context, weight moves to the models that find that context likely, as in Bayesian
   * interpolation and count merging. This gives a lower perplexity than {@link #mergeLinearly}.
   *
   * @param weights positive numbers, one a model; only their ratios matter
   */
  public static NgramModel merge(List<NgramModel> models, double[] weights, Vocabulary vocabulary) {
    return mix(models, weights, vocabulary, CONTEXT_EXPONENT);
  }

  /** Merges with the same weights in every context. */
  public static NgramModel mergeLinearly(
      List<NgramModel> models, double[] weights, Vocabulary vocabulary) {
    return mix(models, weights, vocabulary, 0);
  }

  private static NgramModel mix(
      List<NgramModel> models, double[] weights, Vocabulary vocabulary, double contextExponent) {
    if (!areWeights(weights, models.size())) {
      throw new IllegalArgumentException("each model needs one positive weight");
    }
    List<NgramModel> restricted = models.stream().map(model -> within(vocabulary, model)).toList();
    var ngrams = new NgramList(vocabulary);
    restricted.forEach(model -> ngrams.addAll(model, model.order(), arc -> true));
    NgramTrie trie = ngrams.toTrie();
    new Mixer(trie, restricted, contextExponent).mix(normalized(weights));
    admitUnseenWords(trie);
    return trie.normalize().compile();
  }

  private static NgramModel within(Vocabulary vocabulary, NgramModel model) {
    return model.vocabulary().words().stream().allMatch(vocabulary::contains)
        ? model
        : Pruning.restrict(model, vocabulary, model.order());
  }

  private static void admitUnseenWords(NgramTrie trie) {
    float[] unigrams = trie.log10Probabilities;
    int first = NgramTrie.unigram(Vocabulary.FIRST_WORD);
    int end = trie.firstNode(2);
    double rarest =
        IntStream.range(first, end)
            .mapToDouble(node -> unigrams[node])
            .filter(log10 -> log10 > NgramModel.IMPOSSIBLE)
            .min()
            .orElse(unigrams[NgramTrie.unigram(Vocabulary.END)]);
    float floor = (float) Math.max(rarest, unigrams[NgramTrie.unigram(Vocabulary.UNKNOWN)]);
    for (int node = first; node < end; node++) {
      if (unigrams[node] <= NgramModel.IMPOSSIBLE) {
        unigrams[node] = floor;
      }
    }
  }
}
