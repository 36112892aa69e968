package org.dikte.reports.correction;

/**
 * Other words for the characters of the original text from {@code start} up to {@code end}.
 *
 * @param probability that it makes the text better
 * @param reason why it was only suggested: side, negation, number, unit, level, opposite, finding
 *     or unsure; empty for a change that was made
 */
public record Change(
    int start, int end, String from, String to, double probability, String reason) {
  boolean overlaps(Change other) {
    return start < other.end && other.start < end;
  }
}
