package org.dikte.lexicon.variants;

import java.util.List;

/**
 * One spoken word and how everything scored on it. Scores are in nats, with the priors of the words
 * in them, and are minus infinity for what the search dropped.
 *
 * @param own the score of the word that was said, as the lexicon has it
 * @param rival the best score of any other word
 * @param proposals the candidates that this recording suggests for its word
 * @param challengers the candidates, of any word, that would raise one of the two scores
 */
public record Contest(
    String word,
    String speaker,
    String recording,
    double own,
    double rival,
    List<Proposal> proposals,
    List<Challenger> challengers) {
  /** A candidate's score at full weight. */
  public record Challenger(Candidate candidate, double score) {}

  /** The same word and scores, with other candidates. */
  public Contest with(List<Proposal> proposals, List<Challenger> challengers) {
    return new Contest(word, speaker, recording, own, rival, proposals, challengers);
  }
}
