package org.dikte.corpora.archive;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/** Plain text: one report, or several with a line {@code ---} between them. */
final class TextReports {
  /** Text that runs on beyond any real report is given out in pieces, so memory stays bounded. */
  private static final int PIECE_CHARACTERS = 100_000;

  private TextReports() {}

  static void read(TextFile file, Consumer<Report> consumer) throws IOException {
    try (BufferedReader in = file.open()) {
      split(file.path(), in, consumer);
    }
  }

  static void read(Path source, String text, Consumer<Report> consumer) throws IOException {
    split(source, new BufferedReader(new StringReader(text)), consumer);
  }

  private static void split(Path source, BufferedReader in, Consumer<Report> consumer)
      throws IOException {
    StringBuilder text = new StringBuilder();
    long start = 1;
    long number = 0;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      number++;
      if (line.length() > TextFile.MAX_PIECE_CHARS) {
        throw new InputException(source, number, TextFile.tooLong("paragraph") + "; break it up");
      }
      boolean separator = line.strip().equals("---");
      if (!separator) {
        text.append(line).append('\n');
      }
      if (separator || text.length() > (line.isBlank() ? 1 : 2) * PIECE_CHARACTERS) {
        consumer.accept(Report.of(source + ":" + start, "", text.toString()));
        text.setLength(0);
        start = number + 1;
      }
    }
    consumer.accept(Report.of(source + ":" + start, "", text.toString()));
  }
}
