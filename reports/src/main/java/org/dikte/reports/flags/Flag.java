package org.dikte.reports.flags;

import java.util.List;

/**
 * A likely edit, over the characters from {@code start} up to {@code end}.
 *
 * @param probability that the word is replaced or deleted, or that the whole sentence is
 * @param alternatives spoken words that may have been meant, likeliest first
 */
public record Flag(Kind kind, int start, int end, double probability, List<String> alternatives) {
  /** What is flagged. A flagged sentence may hold flagged words. */
  public enum Kind {
    WORD,
    SENTENCE
  }
}
