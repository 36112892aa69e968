package org.dikte.corpora.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A folder that changes all at once or not at all. Its content lives in a numbered subfolder, and a
 * small file points to that. A writer fills a new subfolder and then replaces the pointer, since
 * Windows cannot replace a file that a reader has mapped.
 *
 * @param kind what the folder holds, such as "model"; it names the pointer file
 * @param format the format version that this release reads and writes
 */
public record VersionedFolder(Path root, String kind, int format) {
  private static final String CONTENT_PREFIX = "content-";

  /** Fills an empty folder. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Path folder) throws IOException;
  }

  public boolean exists() {
    return Files.isRegularFile(pointer());
  }

  /** The folder that holds the present content. */
  public Path current() throws IOException {
    if (!exists()) {
      throw new InputException(
          root,
          Files.exists(root)
              ? "not a Dikte " + kind + ": it has no " + pointer().getFileName()
              : "no such folder");
    }
    OptionalInt number = currentNumber();
    if (number.isEmpty()) {
      throw new InputException(
          pointer(), "the file is damaged; copy or build the " + kind + " again");
    }
    return root.resolve(CONTENT_PREFIX + number.getAsInt());
  }

  /** Replaces the content. If this fails or is killed, the old content stays whole. */
  public void replace(Content content) throws IOException {
    FolderLock lock =
        FolderLock.take(root, ".lock", "another process is writing this " + kind + "; wait for it");
    try (lock) {
      int number = (exists() ? currentNumber().orElse(0) : 0) + 1;
      Path next = root.resolve(CONTENT_PREFIX + number);
      FileUtils.deleteDirectory(next.toFile()); // What a killed writer left.
      try {
        content.writeTo(Files.createDirectory(next));
        pointTo(number, next);
      } catch (IOException | RuntimeException | OutOfMemoryError e) {
        FileUtils.deleteQuietly(next.toFile());
        throw e;
      }
      deleteAllBut(next);
    } catch (IOException e) {
      throw WholeFile.unwritten(root, e);
    }
  }

  /** Where a reader still holds the old files, the next replacement removes them. */
  private void deleteAllBut(Path content) throws IOException {
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(root, CONTENT_PREFIX + "*")) {
      for (Path old : folders) {
        if (!old.equals(content) && old.getFileName().toString().matches(CONTENT_PREFIX + "\\d+")) {
          FileUtils.deleteQuietly(old.toFile());
        }
      }
    }
  }

  private void pointTo(int number, Path content) throws IOException {
    Path draft = content.resolve(pointer().getFileName());
    Files.writeString(draft, "format=" + format + "\ncontent=" + number + "\n");
    List<Path> files;
    try (Stream<Path> paths = Files.walk(content)) {
      files = paths.filter(Files::isRegularFile).toList();
    }
    for (Path file : files) {
      WholeFile.flush(file);
    }
    Files.move(draft, pointer(), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Empty if the pointer is damaged. */
  private OptionalInt currentNumber() throws IOException {
    Properties properties = new Properties();
    try (InputStream in = Files.newInputStream(pointer())) {
      properties.load(in);
      int found = Integer.parseInt(properties.getProperty("format"));
      if (found != format) {
        throw new InputException(
            root, "format version " + found + " is unknown to this release; upgrade Dikte");
      }
      return OptionalInt.of(Integer.parseInt(properties.getProperty("content")));
    } catch (IllegalArgumentException e) {
      return OptionalInt.empty();
    }
  }

  private Path pointer() {
    return root.resolve("dikte-" + kind + ".properties");
  }
}
