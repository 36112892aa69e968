package org.dikte.lm;

import java.util.BitSet;

/** Makes a model smaller. Every result is normalised. */
public final class Pruning {
  private final NgramModel model;
  private final double[] contextProbabilities;
  private final BitSet keptArcs = new BitSet();
  private final BitSet keptStates = new BitSet();

  private Pruning(NgramModel model) {
    this.model = model;
    contextProbabilities = new double[model.stateCount()];
  }

  /**
   * Keeps the n-grams up to an order whose words are all in a vocabulary. Each context's
   * distribution is conditioned on the words that remain, so their ratios stay as they were. The
   * result has the words that the model and the vocabulary share, in the vocabulary's order.
   *
   * <p>The lower orders of a Kneser-Ney model are made for backing off to. Where the text is at
   * hand, estimating at the lower order gives a better model than this does.
   */
  public static NgramModel restrict(NgramModel model, Vocabulary vocabulary, int order) {
    var ngrams =
        new NgramList(
            Vocabulary.of(
                vocabulary.words().stream().filter(model.vocabulary()::contains).toList()));
    ngrams.addAll(model, order, arc -> true);
    return ngrams.toTrie().rescale().compile();
  }

  /**
   * Drops each n-gram whose loss alone would raise the model's perplexity on its own distribution
   * by less than a fraction, such as 1e-7 (Stolcke, "Entropy-based pruning of backoff language
   * models", 1998). Unigrams stay, and so do the prefixes and suffixes of n-grams that stay.
   */
  public static NgramModel byEntropy(NgramModel model, double threshold) {
    var pruning = new Pruning(model);
    pruning.weighContexts();
    pruning.keptArcs.set(0, model.vocabulary().size());
    for (int state = model.stateCount() - 1; state > NgramModel.EMPTY_STATE; state--) {
      pruning.chooseArcs(state, Math.log1p(threshold));
    }
    var ngrams = new NgramList(model.vocabulary());
    ngrams.addAll(model, model.order(), pruning.keptArcs::get);
    return ngrams.toTrie().normalize().compile();
  }

  /** A context's probability is the chain of its words', where a start is as likely as an end. */
  private void weighContexts() {
    contextProbabilities[NgramModel.EMPTY_STATE] = 1;
    for (int state = 0; state < model.firstState(model.order() - 1); state++) {
      int length = model.contextLength(state) + 1;
      for (int arc = model.firstArc(state); arc < model.endArc(state); arc++) {
        int own = model.ownState(arc, length);
        if (own >= 0) {
          float last = model.arcLog10Probability(arc == Vocabulary.START ? Vocabulary.END : arc);
          contextProbabilities[own] = contextProbabilities[state] * Log10.toLinear(last);
        }
      }
    }
  }

  /** Longer contexts must have been decided, since they can hold arcs of this one in place. */
  private void chooseArcs(int state, double minimumNats) {
    int first = model.firstArc(state);
    int shorter = model.backoffState(state);
    double[] own = new double[model.endArc(state) - first];
    double[] below = new double[own.length];
    double unseen = 1;
    double unseenBelow = 1;
    for (int i = 0; i < own.length; i++) {
      own[i] = Log10.toLinear(model.arcLog10Probability(first + i));
      long step = model.step(shorter, model.arcWord(first + i));
      below[i] = Log10.toLinear(NgramModel.log10Probability(step));
      unseen -= own[i];
      unseenBelow -= below[i];
    }
    unseen = Math.max(unseen, 0);
    unseenBelow = Math.max(unseenBelow, 0);
    double lnBackoff = model.log10Backoff(state) * Math.log(10);
    int length = model.contextLength(state) + 1;
    for (int i = 0; i < own.length; i++) {
      double lnNewBackoff = Math.log((unseen + own[i]) / (unseenBelow + below[i]));
      double divergence =
          own[i] * (Math.log(own[i] / below[i]) - lnNewBackoff)
              + unseen * (lnBackoff - lnNewBackoff);
      int next = model.ownState(first + i, length);
      if (contextProbabilities[state] * divergence >= minimumNats
          || keptArcs.get(first + i)
          || (next >= 0 && keptStates.get(next))) {
        keep(state, first + i);
      }
    }
  }

  private void keep(int state, int arc) {
    keptArcs.set(arc);
    keptStates.set(state);
    int suffix = model.findArc(model.backoffState(state), model.arcWord(arc));
    if (suffix >= 0) {
      keptArcs.set(suffix);
    }
  }
}
