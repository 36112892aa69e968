package org.dikte.corpora.io;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Resources as paths, whether they lie in a folder or in a jar. */
public final class ClassPath {
  private ClassPath() {}

  /**
   * Finds an absolute resource name. A jar's file system stays open for the life of the process.
   */
  public static synchronized Optional<Path> find(String resource) throws IOException {
    URL url = ClassPath.class.getResource(resource);
    if (url == null) {
      return Optional.empty();
    }
    URI uri = URI.create(url.toString());
    try {
      return Optional.of(Path.of(uri));
    } catch (FileSystemNotFoundException notYetOpen) {
      return Optional.of(FileSystems.newFileSystem(uri, Map.of()).getPath(resource));
    }
  }
}
