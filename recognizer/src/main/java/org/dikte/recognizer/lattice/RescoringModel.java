package org.dikte.recognizer.lattice;

import java.util.Arrays;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.search.NgramGrammar;

/**
 * The n-gram of the second pass as one session sees it. Added words are unigrams, and a filled
 * pause is predicted but then forgotten, so that it does not cut the context. A lattice asks the
 * same questions many times over, so the answers are cached.
 */
final class RescoringModel {
  private static final int CACHE_BITS = 12;

  private final NgramModel model;
  private final int[] filledPauses;
  private final long[] questions = new long[1 << CACHE_BITS];
  private final float[] log10Probabilities = new float[questions.length];
  private final int[] nextStates = new int[questions.length];

  RescoringModel(NgramModel model, int[] filledPauses) {
    this.model = model;
    this.filledPauses = filledPauses;
    Arrays.fill(questions, -1);
  }

  /** Scores a word. The answer can be read until the next question. */
  int ask(int state, int word) {
    long question = (long) state << Integer.SIZE | word;
    int answer = (int) ((question * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - CACHE_BITS));
    if (questions[answer] != question) {
      questions[answer] = question;
      if (word < model.vocabulary().size()) {
        long step = model.step(state, word);
        log10Probabilities[answer] = NgramModel.log10Probability(step);
        nextStates[answer] = isFilledPause(word) ? state : NgramModel.nextState(step);
      } else {
        log10Probabilities[answer] = NgramGrammar.ADDED_WORD_LOG10_PROBABILITY;
        nextStates[answer] = NgramModel.EMPTY_STATE;
      }
    }
    return answer;
  }

  float log10Probability(int answer) {
    return log10Probabilities[answer];
  }

  int nextState(int answer) {
    return nextStates[answer];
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
