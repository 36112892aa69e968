package org.dikte.corpora.manifest;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Cells quoted as RFC 4180 has it, between any delimiter. */
final class CsvCellReader implements CellReader {
  private final CSVParser parser;
  private final Iterator<CSVRecord> records;

  CsvCellReader(Reader in, char delimiter) throws IOException {
    parser =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreSurroundingSpaces(true)
            .get()
            .parse(in);
    records = parser.iterator();
  }

  @Override
  public @Nullable List<String> next() throws IOException {
    try {
      return records.hasNext() ? records.next().stream().map(CellReader::tidy).toList() : null;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  @Override
  public long linesRead() {
    return parser.getCurrentLineNumber();
  }
}
