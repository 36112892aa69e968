package org.dikte.reports.checks;

import java.util.Comparator;
import java.util.List;

/**
 * A prompt to look at some words again. It is no verdict: the report may well be right.
 *
 * @param message one or two sentences in the report's language, which quote the report
 * @param citations at least one, in the order of the text
 */
public record Warning(Kind kind, String message, List<Citation> citations) {
  public Warning {
    citations =
        citations.stream().distinct().sorted(Comparator.comparingInt(Citation::start)).toList();
  }
}
