package org.dikte.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.corpora.language.Sections;

/** The JSON Lines of the public data, with the fields that a report archive does not keep. */
final class PublicTexts {
  private PublicTexts() {}

  /** The objects of a file, or of a folder's files in the order of their names. */
  static List<JsonNode> read(Path path) throws IOException {
    ObjectMapper json = new ObjectMapper();
    List<JsonNode> objects = new ArrayList<>();
    try (Stream<Path> files = Files.walk(path)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".jsonl")).sorted().toList()) {
        for (String line : Files.readAllLines(file)) {
          objects.add(json.readTree(line));
        }
      }
    }
    return objects;
  }

  /** The texts from which nothing was cut out to hide a patient. */
  static List<String> wholeTexts(Path path) throws IOException {
    return read(path).stream()
        .map(report -> report.path("text").asText())
        .filter(text -> !text.contains("XXXX"))
        .toList();
  }

  /** A chest film's coded findings; other reports have none. */
  static List<String> findings(JsonNode report) {
    return Sections.split(report.path("mesh").asText().replace('/', ' '), ";");
  }

  /** The data has no prior reports. Another patient's with the most like findings stands in. */
  static String mostAlike(JsonNode report, List<JsonNode> others) {
    List<String> own = findings(report);
    return others.stream()
        .filter(other -> findings(other).stream().anyMatch(own::contains))
        .max(Comparator.comparingLong(o -> findings(o).stream().filter(own::contains).count()))
        .map(other -> other.path("text").asText())
        .orElse("");
  }
}
