package org.dikte.corpora.archive;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/**
 * Plain text: one report, or several with a line {@code ---} between them. A line as {@code
 * transcribe --manifest} prints it, with an id or with written line breaks, is a report by itself.
 */
final class TextReports {
  /** Text that runs on beyond any real report is given out in pieces, so memory stays bounded. */
  private static final int PIECE_CHARACTERS = 100_000;

  /** Fewer digits before a tab may number a list, or name a level in a table. */
  private static final Pattern ID = Pattern.compile("(?=\\S*\\d{3})[^\\s:]++\t");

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
      Matcher id = ID.matcher(line);
      int afterId = id.lookingAt() ? id.end() : 0;
      boolean whole = afterId > 0 || WrittenBreaks.areIn(line);
      boolean separator = whole || line.strip().equals("---");
      if (!separator) {
        text.append(line).append('\n');
      }
      if (separator || text.length() > (line.isBlank() ? 1 : 2) * PIECE_CHARACTERS) {
        consumer.accept(Report.of(source + ":" + start, "", text.toString()));
        text.setLength(0);
        start = number + 1;
      }
      if (whole) {
        String report = WrittenBreaks.restore(line.substring(afterId));
        consumer.accept(Report.of(source + ":" + number, "", report));
      }
    }
    consumer.accept(Report.of(source + ":" + start, "", text.toString()));
  }
}
