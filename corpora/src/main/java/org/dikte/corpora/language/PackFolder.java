package org.dikte.corpora.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * The files of a language pack. They are those that some bundled pack has too, so the recordings,
 * notes and models that a user keeps in the same folder are never copied with it.
 */
public record PackFolder(Path root) {
  public static final String REPORTS = "reports";

  /** The names of the files and folders that a pack may have. */
  public static Set<String> knownNames() throws IOException {
    Set<String> names = new TreeSet<>();
    try (Stream<Path> paths = Files.walk(BundledPacks.root(), 2)) {
      int depth = BundledPacks.root().getNameCount() + 2;
      paths
          .filter(path -> path.getNameCount() == depth)
          .forEach(path -> names.add(String.valueOf(path.getFileName())));
    }
    return names;
  }

  /** Where the model that is built from the pack lies. */
  public Path model() {
    return root.resolve("model");
  }

  /** Every file but the reports, which a model does not need and which may be patient data. */
  public List<Path> rules() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String name : knownNames()) {
      if (!name.equals(REPORTS)) {
        files.addAll(filesIn(name));
      }
    }
    return files;
  }

  public List<Path> reports() throws IOException {
    return filesIn(REPORTS);
  }

  /** Copies some of the files to their places in another folder. */
  public void copy(List<Path> files, Path target) throws IOException {
    Files.createDirectories(target);
    for (Path file : files) {
      Path copy = target.resolve(root.relativize(file).toString());
      Files.createDirectories(Objects.requireNonNull(copy.getParent()));
      Files.write(copy, Files.readAllBytes(file));
    }
  }

  /** Changes when any file of the pack does. */
  public String fingerprint() throws IOException {
    CRC32C sum = new CRC32C();
    for (Path file : Stream.concat(rules().stream(), reports().stream()).toList()) {
      sum.update(String.valueOf(file.getFileName()).getBytes(UTF_8));
      sum.update(Files.readAllBytes(file));
    }
    return Long.toHexString(sum.getValue());
  }

  /** Whether this is what an editor or macOS leaves beside a file, such as {@code ._a.dict}. */
  public static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).startsWith(".");
  }

  private List<Path> filesIn(String name) throws IOException {
    Path path = root.resolve(name);
    if (!Files.exists(path)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> Files.isRegularFile(file))
          .filter(file -> !isHidden(file))
          .sorted()
          .toList();
    }
  }
}
