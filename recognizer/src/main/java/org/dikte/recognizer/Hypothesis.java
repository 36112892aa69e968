package org.dikte.recognizer;

import java.util.List;

/**
 * One entry of an n-best list.
 *
 * @param logOdds the natural logarithm of its odds against the best entry; 0 for that one
 */
public record Hypothesis(List<String> words, double logOdds) {
  public String text() {
    return String.join(" ", words);
  }
}
