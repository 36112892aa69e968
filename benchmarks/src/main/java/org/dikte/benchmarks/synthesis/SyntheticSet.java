package org.dikte.benchmarks.synthesis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.text.OneLine;

/** A folder of synthetic dictations, with their manifest. */
public final class SyntheticSet {
  private static final String HEADER =
      "id\taudio\tspeaker\ttext\tpunctuation_spoken\twritten\texam\tindication\n";

  private SyntheticSet() {}

  /**
   * Records the scripts, on all cores, and returns the manifest's path.
   *
   * @param indications by report id
   */
  public static Path write(
      Path folder, List<Script> scripts, Flite flite, Map<String, String> indications)
      throws IOException {
    Files.createDirectories(folder.resolve("audio"));
    try {
      String rows =
          IntStream.range(0, scripts.size())
              .parallel()
              .mapToObj(i -> record(folder, i + 1, scripts.get(i), flite, indications))
              .collect(Collectors.joining());
      return Files.writeString(folder.resolve("manifest.tsv"), HEADER + rows);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static String record(
      Path folder, int number, Script script, Flite flite, Map<String, String> indications) {
    Report report = script.excerpt().report();
    String source = report.id().matches("[\\w-]{1,40}") ? report.id() : "report";
    String id = String.format(Locale.ROOT, "%s-%04d", source, number);
    String audio = "audio/" + id + ".wav";
    try {
      flite.read(script, folder.resolve(audio));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Stream.of(
            id,
            audio,
            script.voice(),
            String.join(" ", script.words()),
            script.punctuationSpoken() ? "yes" : "no",
            OneLine.escape(script.excerpt().written()),
            report.exam(),
            indications.getOrDefault(report.id(), ""))
        .map(SyntheticSet::cell)
        .collect(Collectors.joining("\t", "", "\n"));
  }

  /** A cell is quoted only where it would otherwise be taken for a quoted one. */
  private static String cell(String text) {
    String line = text.replaceAll("\\s+", " ");
    return line.startsWith("\"") ? '"' + line.replace("\"", "\"\"") + '"' : line;
  }
}
