package org.dikte.learning.training;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dikte.acoustic.training.SphinxFiles;
import org.dikte.corpora.io.FolderLock;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.WholeFile;

/** The folder of a model, and within it what an unfinished run has done. One run holds it. */
final class WorkFolder implements Closeable {
  /** The record of the run. It also marks the model as one that a later run may replace. */
  static final String LOG = "training.log";

  private static final List<String> SPHINX_FILES =
      List.of(SphinxFiles.DEFINITION, "means", "sendump", "feature_transform", "feat.params");

  private final Path model;
  private final Path unfinished;
  private final FolderLock lock;

  private WorkFolder(Path model, FolderLock lock) {
    this.model = model;
    this.unfinished = model.resolve(".unfinished");
    this.lock = lock;
  }

  /** Refuses a file, a model that was made otherwise, and a folder that another run is using. */
  static WorkFolder open(Path model) throws IOException {
    if (Files.isRegularFile(model)) {
      throw new InputException(model, "this is a file; give --out the name of a folder");
    }
    if (!Files.exists(model.resolve(LOG))
        && SPHINX_FILES.stream().map(model::resolve).anyMatch(Files::exists)) {
      throw new InputException(
          model, "this holds an acoustic model that Dikte did not train; name another folder");
    }
    String ifHeld = "another process is training into this folder; wait for it";
    return new WorkFolder(model, FolderLock.take(model, ".training.lock", ifHeld));
  }

  /** The folder for the run with this fingerprint. What other runs left is removed. */
  Path forRun(String fingerprint) throws IOException {
    Path run = unfinished.resolve(fingerprint);
    if (!Files.isDirectory(run)) {
      FileUtils.deleteDirectory(unfinished.toFile());
    }
    return Files.createDirectories(run);
  }

  /**
   * Moves a finished model's files into place, and removes the work. The definition is missing for
   * the moment of the renaming, so no decoder can load a mixture of two models.
   */
  void publish(Path finished) throws IOException {
    Path definition = finished.resolve(SphinxFiles.DEFINITION);
    List<Path> files;
    try (Stream<Path> all = Files.list(finished)) {
      files = all.toList();
    }
    for (Path file : files) {
      WholeFile.flush(file);
    }
    Files.move(finished.resolve(LOG), model.resolve(LOG), ATOMIC_MOVE);
    Files.deleteIfExists(model.resolve(SphinxFiles.DEFINITION));
    Files.deleteIfExists(model.resolve("sendump")); // PocketSphinx would prefer its stale weights.
    for (Path file : files) {
      if (!file.equals(definition) && !file.endsWith(LOG)) {
        Files.move(file, model.resolve(file.getFileName()), ATOMIC_MOVE);
      }
    }
    Files.move(definition, model.resolve(SphinxFiles.DEFINITION), ATOMIC_MOVE);
    FileUtils.deleteQuietly(unfinished.toFile()); // Windows keeps files while they are mapped.
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
