package org.dikte.benchmarks.synthesis;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.archive.ReportArchive;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/** Reads the documents that an experiment draws on. */
public final class Archive {
  private Archive() {}

  /** Every report, in an order that the seed decides. A file that cannot be read stops the run. */
  public static List<Report> shuffled(List<Path> paths, long seed) throws InputException {
    List<Report> reports = new ArrayList<>();
    List<String> problems = ReportArchive.read(paths, null, reports::add).problems();
    if (!problems.isEmpty()) {
      throw new InputException(String.join("\n", problems));
    }
    Collections.shuffle(reports, new Random(seed));
    return reports;
  }

  /** The {@code indication} fields of the JSON Lines files, by report id. */
  public static Map<String, String> indications(List<Path> paths) throws IOException {
    Map<String, String> indications = new HashMap<>();
    for (Path path : paths) {
      try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : files.filter(name -> name.toString().endsWith(".jsonl")).toList()) {
          addIndications(TextFile.of(file), indications);
        }
      }
    }
    return indications;
  }

  private static void addIndications(TextFile file, Map<String, String> indications)
      throws IOException {
    try (JsonParser json = new JsonFactory().createParser(file.open())) {
      while (json.nextToken() == JsonToken.START_OBJECT) {
        Map<String, String> fields = new HashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
          json.nextToken();
          fields.put(name, json.getValueAsString(""));
          json.skipChildren();
        }
        indications.put(fields.getOrDefault("id", ""), fields.getOrDefault("indication", ""));
      }
    }
  }
}
