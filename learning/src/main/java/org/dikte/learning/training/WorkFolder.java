package org.dikte.learning.training;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dikte.acoustic.training.SphinxFiles;
import org.dikte.corpora.io.InputException;

/** The folder of a model, and within it what an unfinished run has done. One run holds it. */
final class WorkFolder implements Closeable {
  /** The record of the run. It also marks the model as one that a later run may replace. */
  static final String LOG = "training.log";

  private static final List<String> SPHINX_FILES =
      List.of(SphinxFiles.DEFINITION, "means", "sendump", "feature_transform", "feat.params");

  private final Path model;
  private final Path unfinished;
  private final FileChannel lockFile;

  private WorkFolder(Path model, FileChannel lockFile) {
    this.model = model;
    this.unfinished = model.resolve(".unfinished");
    this.lockFile = lockFile;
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
    Path lock = Files.createDirectories(model).resolve(".training.lock");
    FileChannel lockFile = FileChannel.open(lock, CREATE, WRITE);
    if (lockFile.tryLock() == null) {
      lockFile.close();
      throw new InputException(model, "another process is training into this folder; wait for it");
    }
    return new WorkFolder(model, lockFile);
  }

  /** Puts a finished file in its place, so that no crash can leave half of it there. */
  static void commit(Path draft, Path target) throws IOException {
    try (FileChannel channel = FileChannel.open(draft, WRITE)) {
      channel.force(true);
    }
    Files.move(draft, target, ATOMIC_MOVE);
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
   * Moves a finished model's files into place, and removes the work. The definition is missing
   * meanwhile, so no decoder can load a mixture of two models.
   */
  void publish(Path finished) throws IOException {
    Path definition = finished.resolve(SphinxFiles.DEFINITION);
    commit(finished.resolve(LOG), model.resolve(LOG));
    Files.deleteIfExists(model.resolve(SphinxFiles.DEFINITION));
    Files.deleteIfExists(model.resolve("sendump")); // PocketSphinx would prefer its stale weights.
    try (Stream<Path> files = Files.list(finished)) {
      for (Path file : files.filter(file -> !file.equals(definition)).toList()) {
        commit(file, model.resolve(file.getFileName()));
      }
    }
    commit(definition, model.resolve(SphinxFiles.DEFINITION));
    FileUtils.deleteQuietly(unfinished.toFile()); // Windows keeps files while they are mapped.
  }

  @Override
  public void close() throws IOException {
    lockFile.close();
  }
}
