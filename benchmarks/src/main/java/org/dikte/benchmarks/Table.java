package org.dikte.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.dikte.app.Console;

/** A table of results in Markdown, aligned so that it also reads well in a terminal. */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  public Table(String... header) {
    add(header);
  }

  public static String format(String pattern, double value) {
    return String.format(Locale.ROOT, pattern, value);
  }

  public void add(String... cells) {
    rows.add(List.of(cells));
  }

  public void print(Console console) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    List<String> rule = new ArrayList<>();
    for (int width : widths) {
      rule.add("-".repeat(width));
    }
    console.print(line(rows.get(0), widths));
    console.print(line(rule, widths));
    rows.stream().skip(1).forEach(row -> console.print(line(row, widths)));
    console.print("");
  }

  private static String line(List<String> cells, int[] widths) {
    StringBuilder line = new StringBuilder("|");
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(widths[column] - cell.length());
      line.append(' ').append(column == 0 ? cell + padding : padding + cell).append(" |");
    }
    return line.toString();
  }
}
