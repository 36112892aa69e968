package org.dikte.corpora.manifest;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tab-separated cells. Spreadsheets quote these as in CSV, while scripts write quotation marks as
 * they are, and no CSV dialect reads both. Here a cell counts as quoted only if it is quoted
 * properly from end to end, and does not run into a further line that has tabs of its own.
 */
final class TabCellReader implements CellReader {
  private final BufferedReader in;

  /** Lines that were read in search of a closing quote that never came. */
  private final Deque<String> unread = new ArrayDeque<>();

  private long linesRead;

  /** What is left of the current row, or null after its last cell. */
  private @Nullable String rest;

  TabCellReader(BufferedReader in) {
    this.in = in;
  }

  @Override
  public @Nullable List<String> next() throws IOException {
    rest = nextLine();
    List<String> cells = new ArrayList<>();
    while (rest != null) {
      String text = rest;
      String quoted = text.startsWith("\"") ? quotedCell(text.substring(1)) : null;
      cells.add(CellReader.tidy(quoted != null ? quoted : upToTab(text)));
    }
    return cells.isEmpty() ? null : cells;
  }

  /** Returns the text before the first tab, and leaves what follows it for the next cell. */
  private String upToTab(String text) {
    int tab = text.indexOf('\t');
    rest = tab < 0 ? null : text.substring(tab + 1);
    return tab < 0 ? text : text.substring(0, tab);
  }

  /** Takes the text after an opening quote. Returns null if that quote is just a character. */
  private @Nullable String quotedCell(String opened) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String line = opened; line != null; line = nextLine()) {
      int quote = firstSingleQuote(line);
      String inside = quote < 0 ? line : line.substring(0, quote);
      lines.add(line);
      if (lines.size() > 1 && inside.indexOf('\t') >= 0) {
        break;
      }
      if (quote >= 0) {
        if (!upToTab(line.substring(quote + 1)).isBlank()) {
          break;
        }
        lines.set(lines.size() - 1, inside);
        return String.join("\n", lines).replace("\"\"", "\"");
      }
    }
    for (int i = lines.size() - 1; i > 0; i--) {
      unread.push(lines.get(i));
      linesRead--;
    }
    return null;
  }

  private static int firstSingleQuote(String line) {
    int quote = line.indexOf('"');
    while (quote >= 0 && line.startsWith("\"\"", quote)) {
      quote = line.indexOf('"', quote + 2);
    }
    return quote;
  }

  private @Nullable String nextLine() throws IOException {
    String line = unread.isEmpty() ? in.readLine() : unread.pop();
    linesRead += line == null ? 0 : 1;
    return line;
  }

  @Override
  public long linesRead() {
    return linesRead;
  }
}
