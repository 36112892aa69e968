package org.dikte.corpora.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.InputException;

/** The packs on the class path, which may be a folder or a jar. */
final class BundledPacks {
  private static final String ROOT = "/org/dikte/languages/";

  private BundledPacks() {}

  /** Reads a file as a stream, since opening a jar as a file system would slow every start. */
  static Sections read(String code, String file) throws IOException {
    InputStream stream = BundledPacks.class.getResourceAsStream(ROOT + code + "/" + file);
    if (stream == null) {
      throw unknown(code, "");
    }
    try (var reader = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
      return Sections.read(code + "/" + file, reader);
    }
  }

  static InputException unknown(String code, String otherwise) throws IOException {
    String codes = String.join(", ", codes());
    return new InputException(
        "there is no language \"" + code + "\"; choose from: " + codes + otherwise);
  }

  static boolean has(String code, String file) {
    return BundledPacks.class.getResource(ROOT + code + "/" + file) != null;
  }

  /** The folder of all packs. */
  static Path root() throws IOException {
    return ClassPath.find(ROOT).orElseThrow();
  }

  private static List<String> codes() throws IOException {
    try (Stream<Path> folders = Files.list(root())) {
      return folders.map(folder -> String.valueOf(folder.getFileName())).sorted().toList();
    }
  }
}
