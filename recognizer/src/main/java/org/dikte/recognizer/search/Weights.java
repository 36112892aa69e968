package org.dikte.recognizer.search;

import org.dikte.acoustic.scoring.AcousticScores;

/** Turns a grammar's probabilities and the penalties of {@link SearchOptions} into scores. */
final class Weights {
  final int word;
  final int silence;
  final int noise;
  private final float perLog10;

  Weights(SearchOptions options) {
    word = AcousticScores.ofNats(-options.wordPenalty());
    silence = AcousticScores.ofNats(-options.silencePenalty());
    noise = AcousticScores.ofNats(-options.noisePenalty());
    perLog10 = AcousticScores.ofNats(options.languageWeight() * Math.log(10));
  }

  /** ARPA files write -99 for a probability of zero; anything lower counts as that. */
  int language(float log10Probability) {
    return (int) (perLog10 * Math.max(log10Probability, -99));
  }
}
