package org.dikte.corpora.presentation;

import java.util.List;
import org.jsoup.nodes.Element;

/** A table whose first row is its header, and whose numbers follow its columns of words. */
public record Grid(String title, int wordColumns, List<List<String>> rows) {
  /** The title and the aligned rows, each line ending in a line feed. */
  public String text() {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    StringBuilder out = new StringBuilder(title).append('\n');
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - cell.length());
        out.append("  ").append(column < wordColumns ? cell + padding : padding + cell);
      }
      out.append('\n');
    }
    return out.toString();
  }

  /** Adds the table to a page, as a section. */
  public void appendTo(Element parent) {
    Element section = parent.appendElement("section");
    section.appendElement("h2").text(title);
    Element table = section.appendElement("table");
    String cellTag = "th";
    for (List<String> cells : rows) {
      Element row = table.appendElement("tr");
      for (int column = 0; column < cells.size(); column++) {
        Element cell = row.appendElement(cellTag).text(cells.get(column));
        if (column >= wordColumns) {
          cell.addClass("number");
        }
      }
      cellTag = "td";
    }
  }
}
