package org.dikte.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.dikte.corpora.manifest.Recording;

/** Writes recordings as a manifest, for the commands that are measured. */
public final class ManifestFile {
  private ManifestFile() {}

  /** Writes every column, and returns the file. */
  public static Path write(List<Recording> recordings, Path file) throws IOException {
    List<String> others =
        recordings.stream()
            .flatMap(row -> row.columns().keySet().stream())
            .distinct()
            .sorted()
            .toList();
    Files.createDirectories(file.toAbsolutePath().getParent());
    try (CSVPrinter out = CSVFormat.DEFAULT.print(file, UTF_8)) {
      out.printRecord(Stream.concat(Stream.of("id", "audio", "speaker", "text"), others.stream()));
      for (Recording row : recordings) {
        out.printRecord(
            Stream.concat(
                Stream.of(row.id(), row.audio().toAbsolutePath(), row.speaker(), row.text()),
                others.stream().map(column -> row.columns().getOrDefault(column, ""))));
      }
    }
    return file;
  }
}
