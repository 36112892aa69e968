package org.dikte.corpora.io;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.apache.commons.io.FileUtils;

/** Writes a file so that a full disk or a kill leaves the old one whole. */
public final class WholeFile {
  /** A draft lies beside its file, with this before the name. The next writer takes it over. */
  public static final String DRAFT_PREFIX = ".draft-";

  private WholeFile() {}

  /** Writes a file at the path that it is given, which has the ending of the real one. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Path draft) throws IOException;
  }

  /** A link is followed, permissions are kept, and a device or a pipe is written in place. */
  public static void replace(Path file, Content content) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      content.writeTo(file);
      return;
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (!Files.isDirectory(target.resolveSibling("."))) {
      throw new NoSuchFileException(file.toString());
    }
    Path draft = target.resolveSibling(DRAFT_PREFIX + target.getFileName());
    try {
      content.writeTo(draft);
      flush(draft);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (exists && old != null) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw unwritten(file, e);
    } finally {
      FileUtils.deleteQuietly(draft.toFile());
    }
  }

  /** Waits until a written file is on the disk. */
  public static void flush(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      channel.force(true);
    }
  }

  /** Names the place in a failure to write, since the JDK gives only "No space left on device". */
  public static IOException unwritten(Path place, IOException failure) {
    if (failure instanceof InputException || failure instanceof FileSystemException) {
      return failure;
    }
    String reason =
        "could not be written ("
            + failure.getMessage()
            + "); what was there is kept, so make room and try again";
    IOException named = new FileSystemException(place.toString(), null, reason);
    named.initCause(failure);
    return named;
  }
}
