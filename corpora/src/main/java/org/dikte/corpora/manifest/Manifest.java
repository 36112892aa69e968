package org.dikte.corpora.manifest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/** Reads a table of recordings with the columns {@code id, audio, speaker, text} and any others. */
public final class Manifest {
  private static final Set<String> STANDARD_COLUMNS = Set.of("id", "audio", "speaker", "text");

  private Manifest() {}

  /**
   * Reads the rows in order. A row without an id is named after its audio file, or after the file's
   * path where two such files share a name.
   *
   * @param required the columns that the caller needs besides {@code audio}, such as {@code text}
   */
  public static List<Recording> read(TextFile file, String... required) throws IOException {
    List<Table.Row> rows = new ArrayList<>();
    List<String> needed = new ArrayList<>(List.of("audio"));
    needed.addAll(List.of(required));
    String description = "the column" + (needed.size() > 1 ? "s " : " ");
    description += "\"" + String.join("\" and \"", needed) + "\"";
    try (Table table = Table.open(file, columns -> columns.containsAll(needed), description)) {
      for (Table.Row row = table.next(); row != null; row = table.next()) {
        rows.add(row);
      }
    }
    if (rows.isEmpty()) {
      throw new InputException(file.path(), "there are no recordings below the header");
    }
    return recordings(file.path(), rows);
  }

  private static List<Recording> recordings(Path manifest, List<Table.Row> rows)
      throws InputException {
    Map<String, Integer> nameCounts = new HashMap<>();
    for (Table.Row row : rows) {
      nameCounts.merge(FilenameUtils.getBaseName(row.get("audio")), 1, Integer::sum);
    }
    Map<String, Long> firstLines = new HashMap<>();
    List<Recording> recordings = new ArrayList<>();
    for (Table.Row row : rows) {
      Path audio = audio(manifest, row);
      String id = row.get("id");
      if (id.isEmpty()) {
        String name = FilenameUtils.getBaseName(row.get("audio"));
        boolean unique = !name.isEmpty() && nameCounts.getOrDefault(name, 0) == 1;
        id = unique ? name : row.get("audio").replace('\\', '/');
      }
      id = id.replaceAll("[\t\n]+", " "); // It is a cell of the tables that commands print.
      Long first = firstLines.putIfAbsent(id, row.line());
      if (first != null) {
        throw new InputException(
            manifest,
            row.line(),
            "the id \"" + id + "\" is also on line " + first + "; give each row its own id");
      }
      Map<String, String> others = new HashMap<>(row.cells());
      others.keySet().removeAll(STANDARD_COLUMNS);
      others.replaceAll((column, cell) -> row.text(column));
      recordings.add(new Recording(id, audio, row.get("speaker"), row.text("text"), others));
    }
    return List.copyOf(recordings);
  }

  /** A backslash separates folders, unless a file really has one in its name. */
  private static Path audio(Path manifest, Table.Row row) throws InputException {
    String cell = row.get("audio");
    if (cell.isEmpty()) {
      throw new InputException(
          manifest, row.line(), "the audio cell is empty; name a file or remove the row");
    }
    try {
      Path literal = manifest.resolveSibling(cell);
      return cell.indexOf('\\') < 0 || Files.exists(literal)
          ? literal
          : manifest.resolveSibling(cell.replace('\\', '/'));
    } catch (InvalidPathException e) {
      throw new InputException(
          manifest, row.line(), "\"" + cell + "\" cannot be a file name here: " + e.getReason());
    }
  }
}
