package org.dikte.learning.profile;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.adaptation.Adaptation;
import org.dikte.acoustic.adaptation.AdaptationStatistics;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.VersionedFolder;
import org.dikte.lexicon.variants.VariantFile;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.search.Pronunciations;

/**
 * A profile on disk. What is learned changes atomically, in a {@link VersionedFolder}. The variants
 * file stands outside that, at a path that a person can keep open in an editor. Its next text is
 * written with the rest, and moved into place afterwards; until then that text is the one in force.
 */
final class ProfileFolder {
  private static final int FORMAT = 1;
  private static final String LEDGER = "ledger.bin";
  private static final String ADAPTATION = "adaptation.bin";
  private static final String STATISTICS = "statistics.bin";
  private static final String READINGS = "readings.bin";
  private static final String READING_TRIAL = "reading-trial.bin";
  private static final String PERSONAL = "personal.lm";
  private static final String VARIANTS = "variants.txt";
  private static final String PREVIOUS_VARIANTS = "variants-previous.txt";
  private static final String LOCK = ".learning";

  private final Path root;
  private final VersionedFolder versioned;

  /** Writes a file at the path that it is given. */
  interface Draft {
    void writeTo(Path file) throws IOException;
  }

  ProfileFolder(Path root) {
    this.root = root;
    this.versioned = new VersionedFolder(root, "profile", FORMAT);
  }

  /** Makes the profile if there is none, and keeps other writers out until the result is closed. */
  Closeable lock(Origin origin) throws IOException {
    if (!versioned.exists() && Files.isDirectory(root) && !Files.exists(root.resolve(LOCK))) {
      try (Stream<Path> files = Files.list(root)) {
        if (files.anyMatch(file -> !file.getFileName().toString().startsWith("."))) {
          throw new InputException(root, "this folder holds other files; give a new or empty one");
        }
      }
    }
    FileChannel lock = FileChannel.open(Files.createDirectories(root).resolve(LOCK), CREATE, WRITE);
    try {
      if (!tryLock(lock)) {
        throw new InputException(root, "another run is learning into this profile; wait for it");
      }
      if (!versioned.exists()) {
        versioned.replace(
            content -> {
              Ledger.empty(origin).write(content.resolve(LEDGER));
              writeLines(VariantFile.header(), content.resolve(VARIANTS));
            });
      }
      publishVariants();
      return lock;
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  /** Fails if the profile is for another language than this model. */
  Ledger readLedger(Origin model) throws IOException {
    if (!Files.exists(root)) {
      throw new InputException(root, "there is no such profile; make it with \"dikte learn\"");
    }
    Ledger ledger = Ledger.read(content(LEDGER));
    String language = ledger.origin().language();
    if (!language.equals(model.language())) {
      throw new InputException(
          root, "this profile is for the language \"" + language + "\"; give a model for that");
    }
    return ledger;
  }

  /** The variants file as a person may have left it. One that they deleted is empty. */
  ReviewedVariants readVariants(Ledger ledger, Origin model, ModelParts parts) throws IOException {
    Path file = Files.exists(content(VARIANTS)) ? content(VARIANTS) : variantsFile();
    return ReviewedVariants.read(file, ledger, ledger.origin().phonesWith(model), parts);
  }

  /** They are compiled for the words of the model that the profile was learned with. */
  Optional<Pronunciations> readReadings(ReviewedVariants variants) throws IOException {
    return variants.hasReadings()
        ? ifPresent(content(READINGS), Pronunciations::read)
        : Optional.empty();
  }

  ReadingTrial readReadingTrial() throws IOException {
    Path file = content(READING_TRIAL);
    return Files.exists(file) ? ReadingTrial.read(file) : ReadingTrial.UNTRIED;
  }

  Optional<Adaptation> readAdaptation() throws IOException {
    return ifPresent(content(ADAPTATION), Adaptation::read);
  }

  Optional<PersonalModel> readPersonalModel() throws IOException {
    return ifPresent(content(PERSONAL), PersonalModel::read);
  }

  AdaptationStatistics readStatistics(AcousticModel model) throws IOException {
    Path file = content(STATISTICS);
    return Files.exists(file)
        ? AdaptationStatistics.read(file, model)
        : new AdaptationStatistics(model);
  }

  Lessons lessons() {
    return new Lessons(root.resolve("recordings"));
  }

  Path variantsFile() {
    return root.resolve(VARIANTS);
  }

  /** Replaces all that is learned. The overlay's variants are taken from the lines. */
  void write(Ledger ledger, List<String> variantLines, Course course) throws IOException {
    Overlay overlay = course.overlay();
    versioned.replace(
        content -> {
          ledger.write(content.resolve(LEDGER));
          writeLines(variantLines, content.resolve(VARIANTS));
          course.trial().write(content.resolve(READING_TRIAL));
          writeParts(overlay, content);
          if (overlay.adaptation().isPresent()) {
            course.statistics().write(content.resolve(STATISTICS));
          }
        });
    publishVariants();
  }

  /** Writes all of an overlay but its variants. */
  static void writeParts(Overlay overlay, Path folder) throws IOException {
    if (overlay.readings().isPresent()) {
      overlay.readings().get().write(folder.resolve(READINGS));
    }
    if (overlay.adaptation().isPresent()) {
      overlay.adaptation().get().write(folder.resolve(ADAPTATION));
    }
    if (overlay.personal().isPresent()) {
      overlay.personal().get().write(folder.resolve(PERSONAL));
    }
  }

  /** Reads what {@link #writeParts} wrote. */
  static Overlay readParts(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new NoSuchFileException(folder.toString());
    }
    return new Overlay(
        List.of(),
        ifPresent(folder.resolve(READINGS), Pronunciations::read),
        ifPresent(folder.resolve(ADAPTATION), Adaptation::read),
        ifPresent(folder.resolve(PERSONAL), PersonalModel::read));
  }

  /** Replaces the variants file alone, as a person might. */
  void writeVariants(List<String> lines) throws IOException {
    keepPreviousVariants();
    replaceFile(variantsFile(), draft -> writeLines(lines, draft));
  }

  /** Writes a file so that it is there whole or not at all. */
  static void replaceFile(Path file, Draft writer) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + ".draft");
    writer.writeTo(draft);
    try (FileChannel written = FileChannel.open(draft, WRITE)) {
      written.force(true);
    }
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private void publishVariants() throws IOException {
    if (Files.exists(content(VARIANTS))) {
      keepPreviousVariants();
      Files.move(content(VARIANTS), variantsFile(), StandardCopyOption.ATOMIC_MOVE);
    }
  }

  private void keepPreviousVariants() throws IOException {
    if (Files.exists(variantsFile())) {
      Files.copy(
          variantsFile(), root.resolve(PREVIOUS_VARIANTS), StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private static <T> Optional<T> ifPresent(Path file, IOFunction<Path, T> reader)
      throws IOException {
    return Files.exists(file) ? Optional.of(reader.apply(file)) : Optional.empty();
  }

  private static void writeLines(List<String> lines, Path file) throws IOException {
    Files.writeString(file, String.join("\n", lines) + "\n");
  }

  private static boolean tryLock(FileChannel file) throws IOException {
    try {
      return file.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  private Path content(String name) throws IOException {
    return versioned.current().resolve(name);
  }
}
