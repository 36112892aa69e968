package org.dikte.corpora.manifest;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits text into rows of cells. */
interface CellReader {
  static CellReader of(BufferedReader in, char delimiter) throws IOException {
    return delimiter == '\t' ? new TabCellReader(in) : new CsvCellReader(in, delimiter);
  }

  /** The {@linkplain #tidy tidied} cells of the next row, or null at the end. */
  @Nullable List<String> next() throws IOException;

  long linesRead();

  /** The cell with Unix line ends and plain spaces, and without space around it. */
  static String tidy(String cell) {
    return cell.replace("\r\n", "\n").replace('\r', '\n').replace('\u00A0', ' ').strip();
  }
}
