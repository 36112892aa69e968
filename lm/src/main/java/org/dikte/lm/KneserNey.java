package org.dikte.lm;

import java.util.Arrays;

/**
 * Interpolated modified Kneser-Ney estimation (Chen and Goodman, 1998), as KenLM's {@code lmplz}
 * does it. Unigrams are interpolated with the uniform distribution, so that every word of the
 * corpus's vocabulary has a probability, whether it occurs or not, and so has {@code <unk>}.
 */
public final class KneserNey {
  /** The discounts for counts of 0, 1, 2 and more, where the text is too small to estimate them. */
  private static final double[] FALLBACK_DISCOUNTS = {0, 0.5, 1, 1.5};

  private KneserNey() {}

  /** Estimates a model. Its order is lower than asked if no sentence is that long. */
  public static NgramModel estimate(Corpus corpus, int order) {
    if (order < 1) {
      throw new IllegalArgumentException("the order must be at least 1, not " + order);
    }
    var counts = new NgramCounts(corpus, order);
    NgramTrie trie = counts.toTrie();
    // Probabilities stay linear until every order has been interpolated.
    float[] probabilities = trie.log10Probabilities;
    probabilities[NgramTrie.ROOT] = 1f / (corpus.vocabulary().size() - 1);
    for (int length = 1; length <= trie.order(); length++) {
      int[] levelCounts = counts.counts(length);
      double[] discounts = discounts(levelCounts);
      int firstNode = trie.firstNode(length);
      trie.inParallel(length - 1)
          .forEach(context -> interpolate(trie, context, levelCounts, firstNode, discounts));
    }
    for (int length = 1; length <= trie.order(); length++) {
      trie.inParallel(length).forEach(node -> probabilities[node] = Log10.of(probabilities[node]));
    }
    probabilities[NgramTrie.unigram(Vocabulary.START)] = NgramModel.IMPOSSIBLE;
    return trie.compile();
  }

  private static void interpolate(
      NgramTrie trie, int context, int[] counts, int firstNode, double[] discounts) {
    int first = trie.firstChildren[context];
    int end = trie.endChild(context);
    if (first == end) {
      return;
    }
    double total = 0;
    double discounted = 0;
    for (int node = first; node < end; node++) {
      total += counts[node - firstNode];
      discounted += discounts[Math.min(counts[node - firstNode], 3)];
    }
    double backoff = total == 0 ? 1 : discounted / total;
    double perCount = total == 0 ? 0 : 1 / total;
    float[] probabilities = trie.log10Probabilities;
    for (int node = first; node < end; node++) {
      int count = counts[node - firstNode];
      double own = (count - discounts[Math.min(count, 3)]) * perCount;
      probabilities[node] = (float) (own + backoff * probabilities[trie.suffixes[node]]);
    }
    trie.log10Backoffs[context] = Log10.of(backoff);
  }

  /** Chen and Goodman's equation 26, from the numbers of n-grams with counts of 1 to 4. */
  private static double[] discounts(int[] counts) {
    double[] withCount = new double[6];
    for (int count : counts) {
      withCount[Math.min(count, 5)]++;
    }
    double y = withCount[1] / (withCount[1] + 2 * withCount[2]);
    double[] discounts = new double[4];
    Arrays.setAll(discounts, k -> k == 0 ? 0 : k - (k + 1) * y * withCount[k + 1] / withCount[k]);
    for (int k = 1; k <= 3; k++) {
      if (!(discounts[k] > 0 && discounts[k] < k)) {
        return FALLBACK_DISCOUNTS;
      }
    }
    return discounts;
  }
}
