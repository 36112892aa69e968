package org.dikte.learning.experiment.isolated;

import java.util.ArrayList;
import java.util.List;

/** The results for the terminal. */
public final class ResultsText {
  private ResultsText() {}

  /** Plain lines, each ending in a line feed. */
  public static String render(Results results) {
    List<String> parts = new ArrayList<>();
    parts.add(Tables.scope(results) + "\n");
    parts.add(Tables.byRun(results.asRecorded()).text());
    Tables.summaries(results).forEach(summary -> parts.add(summary.text()));
    parts.add(Tables.caveat(results.splits()) + "\n");
    return String.join("\n", parts);
  }
}
