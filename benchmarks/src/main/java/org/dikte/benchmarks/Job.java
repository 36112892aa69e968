package org.dikte.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.dikte.corpora.manifest.Recording;

/**
 * Recordings, listed for each kind of recognizer.
 *
 * @param manifest for Dikte, which decodes the original files itself
 * @param listing for the peers: lines of id, tab and a file that is already {@link Pcm}
 */
record Job(List<Recording> recordings, Path manifest, Path listing, double audioSeconds) {
  static Job write(List<Recording> recordings, Path folder) throws IOException {
    Files.createDirectories(folder);
    List<String> lines = new ArrayList<>();
    double seconds = 0;
    for (Recording recording : recordings) {
      byte[] samples = Pcm.decode(recording.audio());
      seconds += Pcm.seconds(samples);
      Path raw = Files.write(folder.resolve(lines.size() + ".raw"), samples);
      lines.add(recording.id() + "\t" + raw);
    }
    return new Job(
        recordings,
        writeManifest(recordings, folder.resolve("manifest.csv")),
        Files.write(folder.resolve("listing.tsv"), lines),
        seconds);
  }

  /** At most so many recordings, taken evenly, since a manifest is often in order of speaker. */
  static List<Recording> spread(List<Recording> recordings, int most) {
    int count = Math.min(most, recordings.size());
    return IntStream.range(0, count)
        .mapToObj(i -> recordings.get((int) ((long) i * recordings.size() / count)))
        .toList();
  }

  /** Writes the rows with all their columns but the text that was said. */
  private static Path writeManifest(List<Recording> recordings, Path file) throws IOException {
    List<String> others = recordings.get(0).columns().keySet().stream().sorted().toList();
    try (CSVPrinter out = CSVFormat.DEFAULT.print(file, UTF_8)) {
      List<String> header = new ArrayList<>(List.of("id", "audio", "speaker"));
      header.addAll(others);
      out.printRecord(header);
      for (Recording recording : recordings) {
        out.print(recording.id());
        out.print(recording.audio().toAbsolutePath());
        out.print(recording.speaker());
        out.printRecord(
            others.stream().map(column -> recording.columns().getOrDefault(column, "")));
      }
    }
    return file;
  }
}
