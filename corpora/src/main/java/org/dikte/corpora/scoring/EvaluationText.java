package org.dikte.corpora.scoring;

import java.util.Locale;
import org.dikte.corpora.presentation.Grid;
import org.dikte.corpora.presentation.Headline;

/** An evaluation for the terminal. */
public final class EvaluationText {
  private EvaluationText() {}

  /** Plain lines, each ending in a line feed. */
  public static String render(Evaluation evaluation) {
    StringBuilder out = new StringBuilder(Figures.scope(evaluation)).append("\n\n");
    for (Headline figure : Figures.headlines(evaluation)) {
      String line =
          String.format(
              Locale.ROOT, "%-14s %8s   %s", figure.label(), figure.value(), figure.note());
      out.append(line.stripTrailing()).append('\n');
    }
    for (Grid grid : Figures.grids(evaluation)) {
      out.append('\n').append(grid.text());
    }
    return out.toString();
  }
}
