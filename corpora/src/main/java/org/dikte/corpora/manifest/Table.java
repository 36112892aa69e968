package org.dikte.corpora.manifest;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.io.input.ProxyReader;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Streams a table as a spreadsheet or a script saves it. The header is the first line that has the
 * columns the caller wants, which also settles the delimiter and passes over title rows.
 */
public final class Table implements Closeable {
  private static final char[] DELIMITERS = {'\t', ',', ';', '|'};
  private static final int MAX_TITLE_LINES = 50;

  /** As many as a spreadsheet has. */
  private static final int MAX_COLUMNS = 16_384;

  private static final int MAX_QUOTED_CHARACTERS = 200;
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
  private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** A row that is not blank, with its trimmed cells by folded column name, in the file's order. */
  public record Row(long line, Map<String, String> cells) {
    /** The cell, or an empty string if there is no such column. */
    public String get(String column) {
      return cells.getOrDefault(column, "");
    }

    /** The cell as prose, in which {@code \n} is written for a line break. */
    public String text(String column) {
      return get(column).replace("\\r\\n", "\n").replace("\\n", "\n");
    }
  }

  private final TextFile file;
  private final BufferedReader in;
  private final List<String> header;
  private final List<String> columns;
  private final CellReader cells;
  private final long headerLine;
  private long rowLine;
  private long rowChars;

  private Table(TextFile file, BufferedReader in, List<String> header, char delimiter, long line)
      throws IOException {
    this.file = file;
    this.in = in;
    this.header = header;
    columns = distinct(folded(header));
    cells = CellReader.of(new BufferedReader(new RowLimit()), delimiter);
    headerLine = line;
  }

  /**
   * Opens a table and finds its header.
   *
   * @param isHeader tests the folded cells of a line
   * @param wanted the columns it looks for, worded to follow "no header with"
   */
  public static Table open(TextFile file, Predicate<List<String>> isHeader, String wanted)
      throws IOException {
    BufferedReader in = file.open();
    try {
      List<String> widest = List.of();
      String line = in.readLine();
      for (int number = 1; line != null && number <= MAX_TITLE_LINES; number++) {
        for (char delimiter : DELIMITERS) {
          List<String> names = split(line, delimiter);
          if (names.size() > MAX_COLUMNS) {
            throw new InputException(
                file.path(),
                number,
                "this row is wider than the limit of " + MAX_COLUMNS + " cells; is it a table?");
          }
          if (isHeader.test(folded(names))) {
            return new Table(file, in, names, delimiter, number);
          }
          widest = named(names).size() > widest.size() ? named(names) : widest;
        }
        line = in.readLine();
      }
      throw new InputException(file.path(), noHeader(wanted, widest));
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  private static List<String> split(String line, char delimiter) {
    try {
      List<String> names =
          CellReader.of(new BufferedReader(new StringReader(line)), delimiter).next();
      return names == null ? List.of() : names;
    } catch (IOException unbalancedQuotes) {
      return List.of();
    }
  }

  private static List<String> named(List<String> names) {
    return names.stream().filter(name -> !name.isEmpty()).toList();
  }

  private static String noHeader(String wanted, List<String> widest) {
    if (widest.isEmpty()) {
      return "the file is empty; it needs a header with " + wanted;
    }
    String found = String.join(", ", widest);
    if (found.length() > MAX_QUOTED_CHARACTERS) {
      found = found.substring(0, MAX_QUOTED_CHARACTERS) + "...";
    }
    return "no header with " + wanted + "; the columns are: " + found;
  }

  /** A column's name in lower case, without accents, and with {@code _} between its words. */
  public static String fold(String name) {
    String letters =
        ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
    String words = NOT_ALPHANUMERIC.matcher(letters).replaceAll(" ").strip();
    return words.toLowerCase(Locale.ROOT).replace('ı', 'i').replace(' ', '_');
  }

  private static List<String> folded(List<String> names) {
    return names.stream().map(Table::fold).toList();
  }

  /** Of columns with one name, the first keeps it and the others become name_2, name_3. */
  private static List<String> distinct(List<String> names) {
    Map<String, Integer> copies = new HashMap<>();
    Set<String> taken = new HashSet<>();
    List<String> distinct = new ArrayList<>();
    for (String name : names) {
      String free = name;
      while (!name.isEmpty() && !taken.add(free)) {
        free = name + "_" + (copies.merge(name, 1, Integer::sum) + 1);
      }
      distinct.add(free);
    }
    return distinct;
  }

  /** The next row, or null at the end. Blank rows and repeats of the header are passed over. */
  public @Nullable Row next() throws IOException {
    while (true) {
      rowLine = headerLine + cells.linesRead() + 1;
      rowChars = 0;
      List<String> values = nextCells();
      if (values == null) {
        return null;
      }
      if (!values.stream().allMatch(String::isEmpty) && !values.equals(header)) {
        return row(values);
      }
    }
  }

  private @Nullable List<String> nextCells() throws IOException {
    try {
      return cells.next();
    } catch (CSVException e) {
      throw new InputException(
          file.path(),
          rowLine,
          "a quotation mark is out of place; put the cell in quotes and double those inside it");
    }
  }

  private Row row(List<String> values) throws InputException {
    if (!values.stream().skip(columns.size()).allMatch(String::isEmpty)) {
      throw new InputException(
          file.path(),
          rowLine,
          values.size()
              + " cells under a header of "
              + columns.size()
              + "; put quotes around a cell that holds the delimiter");
    }
    Map<String, String> byColumn = new LinkedHashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      if (!columns.get(i).isEmpty()) {
        byColumn.put(columns.get(i), i < values.size() ? values.get(i) : "");
      }
    }
    return new Row(rowLine, Collections.unmodifiableMap(byColumn));
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Keeps a quotation mark that is never closed from making one cell of a whole archive. */
  private final class RowLimit extends ProxyReader {
    RowLimit() {
      super(Table.this.in);
    }

    @Override
    protected void afterRead(int count) throws InputException {
      rowChars += Math.max(count, 0);
      if (rowChars > TextFile.MAX_PIECE_CHARS) {
        throw new InputException(
            file.path(), rowLine, TextFile.tooLong("row") + "; is a quotation mark never closed?");
      }
    }
  }
}
