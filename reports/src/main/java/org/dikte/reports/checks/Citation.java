package org.dikte.reports.checks;

/**
 * Words of the report that a warning rests on.
 *
 * @param start the offset of the first UTF-16 unit in the text that was checked
 * @param end the offset after the last one
 */
public record Citation(int start, int end, String text) {
  static Citation of(String report, int start, int end) {
    return new Citation(start, end, report.substring(start, end));
  }
}
