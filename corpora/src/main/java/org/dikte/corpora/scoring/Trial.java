package org.dikte.corpora.scoring;

import java.util.List;

/**
 * What was said in one recording and what was recognised, as spoken words in one case.
 *
 * @param speaker empty if unknown
 * @param nBest the hypotheses after rescoring, best first; none if the recording could not be read
 * @param firstPass the best hypothesis before rescoring
 */
public record Trial(
    String id,
    String speaker,
    List<String> reference,
    List<List<String>> nBest,
    List<String> firstPass) {

  /** The recognizer's answer. */
  public List<String> best() {
    return nBest.isEmpty() ? List.of() : nBest.get(0);
  }
}
