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

  private String text = "";

  /** Where the next cell starts in {@link #text}, or -1 after the row's last cell. */
  private int at;

  TabCellReader(BufferedReader in) {
    this.in = in;
  }

  @Override
  public @Nullable List<String> next() throws IOException {
    String line = nextLine();
    if (line == null) {
      return null;
    }
    text = line;
    at = 0;
    List<String> cells = new ArrayList<>();
    while (at >= 0) {
      String quoted = text.startsWith("\"", at) ? quotedCell() : null;
      cells.add(CellReader.tidy(quoted != null ? quoted : upToTab(text, at)));
    }
    return cells;
  }

  /** Returns a line's text up to the next tab, and leaves what follows it for the next cell. */
  private String upToTab(String line, int start) {
    int end = cellEnd(line, start);
    text = line;
    at = end < line.length() ? end + 1 : -1;
    return line.substring(start, end);
  }

  private static int cellEnd(String line, int start) {
    int tab = line.indexOf('\t', start);
    return tab < 0 ? line.length() : tab;
  }

  /** Takes the cell that starts with a quote. Returns null if that quote is just a character. */
  private @Nullable String quotedCell() throws IOException {
    List<String> further = new ArrayList<>();
    StringBuilder cell = new StringBuilder();
    String line = text;
    for (int start = at + 1; line != null; start = 0) {
      int quote = firstSingleQuote(line, start);
      int end = quote < 0 ? line.length() : quote;
      if (!further.isEmpty() && cellEnd(line, 0) < end) {
        break;
      }
      cell.append(line, start, end);
      if (quote >= 0) {
        if (!line.substring(quote + 1, cellEnd(line, quote)).isBlank()) {
          break;
        }
        upToTab(line, quote);
        return cell.toString().replace("\"\"", "\"");
      }
      cell.append('\n');
      line = nextLine();
      if (line != null) {
        further.add(line);
      }
    }
    for (int i = further.size() - 1; i >= 0; i--) {
      unread.push(further.get(i));
      linesRead--;
    }
    return null;
  }

  private static int firstSingleQuote(String line, int start) {
    int quote = line.indexOf('"', start);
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
