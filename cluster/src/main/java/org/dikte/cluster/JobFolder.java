package org.dikte.cluster;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import com.fasterxml.jackson.core.JacksonException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.dikte.corpora.io.FolderLock;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.WholeFile;
import org.dikte.recognizer.Transcript;

/** The folder of {@code --out}: what a command printed, and the transcripts that are finished. */
record JobFolder(Path root) {
  private static final String LOCK = ".dikte-cluster";

  /** Makes the folder if there is none, and keeps other jobs out until the result is closed. */
  Closeable open() throws IOException {
    Files.createDirectories(root);
    if (Files.notExists(root.resolve(LOCK)) && !PathUtils.isEmptyDirectory(root)) {
      throw new InputException(root, "this folder holds other files; give a new or empty one");
    }
    FolderLock lock = FolderLock.take(root, LOCK, "another job is using this folder; wait for it");
    FileUtils.deleteQuietly(scratch().toFile()); // What a killed job left.
    Files.createDirectories(scratch());
    return () -> {
      FileUtils.deleteQuietly(scratch().toFile());
      lock.close();
    };
  }

  Path results() {
    return root.resolve("results.txt");
  }

  Path messages() {
    return root.resolve("messages.txt");
  }

  Path draftResults() {
    return scratch().resolve("results.txt");
  }

  void publishResults() throws IOException {
    publish(draftResults(), results());
  }

  /** A new name for a file or folder that lasts no longer than the job. */
  Path temporary() {
    return scratch().resolve(UUID.randomUUID().toString());
  }

  /** Fails on a machine that has another folder at this path, or none. */
  void checkShared() throws IOException {
    if (Files.notExists(draftResults())) {
      throw new InputException(
          root, "an executor does not see this folder; give one that all machines mount here");
    }
  }

  /** Nothing if the work is not finished, or if its file has been damaged since. */
  Optional<Transcript> finished(String key) throws IOException {
    try {
      return Optional.of(Json.read(Files.readAllBytes(fileOf(key)), Transcript.class));
    } catch (NoSuchFileException | JacksonException absent) {
      return Optional.empty();
    }
  }

  /** Two executors may do this for one key at once, and either may be killed. */
  void finish(String key, Transcript transcript) throws IOException {
    Path draft = Files.write(temporary(), Json.write(transcript), CREATE_NEW);
    Files.createDirectories(fileOf(key).getParent());
    publish(draft, fileOf(key));
  }

  private Path fileOf(String key) {
    return root.resolve("transcripts").resolve(key.substring(0, 2)).resolve(key + ".json");
  }

  private Path scratch() {
    return root.resolve("scratch");
  }

  private static void publish(Path draft, Path file) throws IOException {
    WholeFile.flush(draft);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
