package org.dikte.recognizer;

import java.util.List;

/**
 * What was said between two pauses. It has at least one word, and never changes.
 *
 * @param nBest distinct readings, best first
 * @param firstPass the words as they stood before rescoring
 */
public record Segment(List<Word> words, List<Hypothesis> nBest, List<String> firstPass) {
  public String text() {
    return nBest.get(0).text();
  }
}
