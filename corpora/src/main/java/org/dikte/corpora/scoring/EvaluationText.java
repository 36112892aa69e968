package org.dikte.corpora.scoring;

import java.util.List;
import java.util.Locale;
import org.dikte.corpora.scoring.Figures.Grid;
import org.dikte.corpora.scoring.Figures.Headline;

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
      out.append('\n').append(grid.title()).append('\n');
      append(grid, out);
    }
    return out.toString();
  }

  private static void append(Grid grid, StringBuilder out) {
    int[] widths = new int[grid.rows().get(0).size()];
    for (List<String> row : grid.rows()) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    for (List<String> row : grid.rows()) {
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - cell.length());
        out.append("  ").append(column < grid.wordColumns() ? cell + padding : padding + cell);
      }
      out.append('\n');
    }
  }
}
