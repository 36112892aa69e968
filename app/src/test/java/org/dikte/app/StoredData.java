package org.dikte.app;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dikte.corpora.io.ClassPath;

/** What release 0.1.0 stored. The README beside the archive says what is in it. */
final class StoredData {
  private StoredData() {}

  static void unpack(Path folder) throws IOException {
    Path archive = ClassPath.find("/org/dikte/app/stored/0.1.0.zip").orElseThrow();
    try (FileSystem zip = FileSystems.newFileSystem(archive);
        Stream<Path> paths = Files.walk(zip.getPath(""))) {
      for (Path path : paths.skip(1).toList()) {
        Files.copy(path, folder.resolve(path.toString()));
      }
    }
  }
}
