package org.dikte.recognizer.search;

import org.dikte.lm.NgramModel;

/**
 * Dictation: the states and arcs of an n-gram model.
 *
 * @param addedWords how many words follow the model's vocabulary, as unigrams
 */
public record NgramGrammar(NgramModel model, int addedWords) implements Grammar {
  /** A word that a user adds is about as likely as a term that was seen a dozen times. */
  public static final float ADDED_WORD_LOG10_PROBABILITY = -4.3f;

  @Override
  public void forEachArc(int state, ArcVisitor visitor) {
    for (int arc = model.firstArc(state), end = model.endArc(state); arc < end; arc++) {
      visitor.visit(model.arcWord(arc), model.arcLog10Probability(arc), model.arcNextState(arc));
    }
    for (int added = 0; state == NgramModel.EMPTY_STATE && added < addedWords; added++) {
      visitor.visit(model.vocabulary().size() + added, ADDED_WORD_LOG10_PROBABILITY, state);
    }
  }

  @Override
  public float log10Probability(int state, int word) {
    return word < model.vocabulary().size()
        ? model.arcLog10Probability(model.findArc(state, word))
        : ADDED_WORD_LOG10_PROBABILITY;
  }

  @Override
  public boolean isFinal(int state) {
    return true;
  }

  @Override
  public int backoffState(int state) {
    return model.backoffState(state);
  }

  @Override
  public float log10Backoff(int state) {
    return model.log10Backoff(state);
  }
}
