package org.dikte.learning.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/** The lines of a profile's file that a person may edit, and how many it may have. */
final class ReviewFile {
  private static final int MAX_LINES = 100_000;
  private static final int MAX_BYTES = 10_000_000;

  private ReviewFile() {}

  /** None if there is no such file. */
  static List<String> lines(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    if (Files.exists(file)) {
      require(file, Files.size(file) <= MAX_BYTES);
      try (BufferedReader text = TextFile.of(file).open()) {
        for (String line = text.readLine(); line != null; line = text.readLine()) {
          lines.add(line);
          require(file, lines.size() <= MAX_LINES);
        }
      }
    }
    return lines;
  }

  /** Refuses to write what could not be read again. */
  static void requireWithinLimits(Path file, List<String> lines) throws InputException {
    long bytes = lines.stream().mapToLong(line -> line.getBytes(UTF_8).length + 1).sum();
    require(file, lines.size() <= MAX_LINES && bytes <= MAX_BYTES);
  }

  private static void require(Path file, boolean withinLimits) throws InputException {
    if (!withinLimits) {
      throw new InputException(
          file,
          "this file may have 100,000 lines and 10 MB; put a large lexicon in the model, with \"dikte train --lexicon\"");
    }
  }
}
