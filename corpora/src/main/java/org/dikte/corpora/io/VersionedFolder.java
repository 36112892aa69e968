package org.dikte.corpora.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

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
    Files.createDirectories(root);
    try (FileChannel lockFile = FileChannel.open(root.resolve(".lock"), CREATE, WRITE);
        FileLock lock = tryLock(lockFile)) {
      if (lock == null) {
        throw new InputException(root, "another process is writing this " + kind + "; wait for it");
      }
      int old = exists() ? currentNumber().orElse(0) : 0;
      Path next = root.resolve(CONTENT_PREFIX + (old + 1));
      FileUtils.deleteDirectory(next.toFile()); // What a killed writer left.
      try {
        content.writeTo(Files.createDirectory(next));
        pointTo(old + 1, next);
      } catch (IOException | RuntimeException e) {
        FileUtils.deleteQuietly(next.toFile());
        throw e;
      }
      // Where a reader still holds the old files, the next replacement removes them.
      for (int number = Math.max(1, old - 1); number <= old; number++) {
        FileUtils.deleteQuietly(root.resolve(CONTENT_PREFIX + number).toFile());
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
      try (FileChannel channel = FileChannel.open(file, WRITE)) {
        channel.force(true);
      }
    }
    Files.move(draft, pointer(), StandardCopyOption.ATOMIC_MOVE);
  }

  private static @Nullable FileLock tryLock(FileChannel file) throws IOException {
    try {
      return file.tryLock();
    } catch (OverlappingFileLockException heldInThisProcess) {
      return null;
    }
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
