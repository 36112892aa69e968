package org.dikte.recognizer.lattice;

import java.util.Arrays;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.search.NgramGrammar;
import org.dikte.recognizer.search.PersonalNgrams;

/**
 * The n-gram of the second pass as one session sees it, mixed with the speaker's own. Added words
 * are unigrams, and a filled pause is predicted but then forgotten, so that it does not cut the
 * context. A lattice asks the same questions many times over, so the answers are cached.
 */
final class RescoringModel {
  private static final int CACHE_BITS = 12;
  private static final long HASH_FACTOR = 0x9E3779B97F4A7C15L;

  private final NgramModel model;
  private final PersonalNgrams personal;
  private final int[] filledPauses;
  private final long[] askedStates = new long[1 << CACHE_BITS];
  private final int[] askedWords = new int[askedStates.length];
  private final float[] log10Probabilities = new float[askedStates.length];
  private final long[] nextStates = new long[askedStates.length];

  RescoringModel(NgramModel model, PersonalNgrams personal, int[] filledPauses) {
    this.model = model;
    this.personal = personal;
    this.filledPauses = filledPauses;
    Arrays.fill(askedStates, -1);
  }

  long startState() {
    return pair(model.startState(), personal.nextState(NgramModel.EMPTY_STATE, Vocabulary.START));
  }

  /** Scores a word. The answer can be read until the next question. */
  int ask(long state, int word) {
    long hash = (state * HASH_FACTOR + word) * HASH_FACTOR;
    int answer = (int) (hash >>> (Long.SIZE - CACHE_BITS));
    if (askedStates[answer] != state || askedWords[answer] != word) {
      askedStates[answer] = state;
      askedWords[answer] = word;
      float log10Probability = NgramGrammar.ADDED_WORD_LOG10_PROBABILITY;
      int next = NgramModel.EMPTY_STATE;
      if (word < model.vocabulary().size()) {
        long step = model.step((int) state, word);
        log10Probability = NgramModel.log10Probability(step);
        next = NgramModel.nextState(step);
      }
      int personalState = (int) (state >>> Integer.SIZE);
      log10Probabilities[answer] = personal.mix(log10Probability, personalState, word);
      nextStates[answer] =
          isFilledPause(word) ? state : pair(next, personal.nextState(personalState, word));
    }
    return answer;
  }

  float log10Probability(int answer) {
    return log10Probabilities[answer];
  }

  long nextState(int answer) {
    return nextStates[answer];
  }

  private static long pair(int sharedState, int personalState) {
    return (long) personalState << Integer.SIZE | sharedState;
  }

  boolean isFilledPause(int word) {
    for (int pause : filledPauses) {
      if (pause == word) {
        return true;
      }
    }
    return false;
  }
}
