package org.dikte.recognizer.search;

import static org.dikte.lm.NgramModel.EMPTY_STATE;

import org.dikte.lm.NgramModel;

/**
 * Dictation by one speaker: a layer of states above the shared n-gram's, one for each word that the
 * speaker has used. Such a state has the speaker's own bigrams, exactly interpolated, and backs off
 * to the shared state of its word. The speaker's unigrams are mixed into the empty state. The
 * search takes the better of those ways where the true model adds them; rescoring is exact.
 */
public final class PersonalGrammar implements Grammar {
  private final NgramGrammar shared;
  private final PersonalNgrams personal;

  /** The layer's state for a word is this plus the word's id. */
  private final int firstOwnState;

  public PersonalGrammar(NgramGrammar shared, PersonalNgrams personal) {
    this.shared = shared;
    this.personal = personal;
    this.firstOwnState = shared.model().stateCount();
  }

  /** The state after one word, or after {@code <s>}. */
  public int stateAfter(int word) {
    return personal.has(word) ? firstOwnState + word : sharedStateAfter(word);
  }

  @Override
  public void forEachArc(int state, ArcVisitor visitor) {
    if (state >= firstOwnState) {
      for (int word : personal.followers(state - firstOwnState)) {
        visitor.visit(word, log10Probability(state, word), firstOwnState + word);
      }
    } else {
      shared.forEachArc(
          state,
          (word, log10Probability, next) ->
              visitor.visit(
                  word,
                  weighted(log10Probability, state, word),
                  personal.has(word) ? firstOwnState + word : next));
    }
  }

  @Override
  public float log10Probability(int state, int word) {
    if (state < firstOwnState) {
      return weighted(shared.log10Probability(state, word), state, word);
    }
    int before = state - firstOwnState;
    float sharedLog10 =
        isAdded(word)
            ? NgramGrammar.ADDED_WORD_LOG10_PROBABILITY
            : NgramModel.log10Probability(shared.model().step(sharedStateAfter(before), word));
    return personal.mix(sharedLog10, personal.nextState(EMPTY_STATE, before), word);
  }

  @Override
  public boolean isFinal(int state) {
    return true;
  }

  @Override
  public int backoffState(int state) {
    return state < firstOwnState
        ? shared.backoffState(state)
        : sharedStateAfter(state - firstOwnState);
  }

  @Override
  public float log10Backoff(int state) {
    return state < firstOwnState ? shared.log10Backoff(state) : 0;
  }

  private float weighted(float sharedLog10, int state, int word) {
    return state == EMPTY_STATE
        ? personal.mix(sharedLog10, EMPTY_STATE, word)
        : sharedLog10 + personal.log10SharedWeight();
  }

  private int sharedStateAfter(int word) {
    return isAdded(word)
        ? EMPTY_STATE
        : NgramModel.nextState(shared.model().step(EMPTY_STATE, word));
  }

  private boolean isAdded(int word) {
    return word >= shared.model().vocabulary().size();
  }
}
