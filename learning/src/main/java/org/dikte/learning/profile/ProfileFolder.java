package org.dikte.learning.profile;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.adaptation.Adaptation;
import org.dikte.acoustic.adaptation.AdaptationStatistics;
import org.dikte.corpora.io.FolderLock;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.VersionedFolder;
import org.dikte.corpora.io.WholeFile;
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
    FolderLock lock =
        FolderLock.take(root, LOCK, "another run is learning into this profile; wait for it");
    try {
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
    return ReviewedVariants.read(
        variantsInForce(), ledger, ledger.origin().phonesWith(model), parts);
  }

  /** Changes whenever a run replaces what is learned. */
  List<Path> version() throws IOException {
    return versioned.exists() ? List.of(versioned.current(), variantsInForce()) : List.of();
  }

  /** They are compiled for the words of the model that the profile was learned with. */
  Optional<Pronunciations> readReadings(ReviewedVariants variants, ModelParts parts)
      throws IOException {
    return variants.hasReadings() ? readings(versioned.current(), parts) : Optional.empty();
  }

  ReadingTrial readReadingTrial() throws IOException {
    Path file = content(READING_TRIAL);
    return Files.exists(file) ? ReadingTrial.read(file) : ReadingTrial.UNTRIED;
  }

  /** Nothing if it was learned for other sounds than this model's. */
  Optional<Adaptation> readAdaptation(Ledger ledger, Origin model, ModelParts parts)
      throws IOException {
    return ledger.origin().acoustic().equals(model.acoustic())
        ? adaptation(versioned.current(), parts)
        : Optional.empty();
  }

  boolean hasAdaptation() throws IOException {
    return Files.exists(content(ADAPTATION));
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
  static Overlay readParts(Path folder, ModelParts parts) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new NoSuchFileException(folder.toString());
    }
    return new Overlay(
        List.of(),
        readings(folder, parts),
        adaptation(folder, parts),
        ifPresent(folder.resolve(PERSONAL), PersonalModel::read));
  }

  /** Replaces the variants file alone, as a person might. */
  void writeVariants(List<String> lines) throws IOException {
    WholeFile.replace(
        variantsFile(),
        draft -> {
          writeLines(lines, draft);
          if (Files.exists(variantsFile())) {
            WholeFile.replace(
                root.resolve(PREVIOUS_VARIANTS),
                copy -> Files.copy(variantsFile(), copy, REPLACE_EXISTING));
          }
        });
  }

  private Path variantsInForce() throws IOException {
    return Files.exists(content(VARIANTS)) ? content(VARIANTS) : variantsFile();
  }

  private static Optional<Pronunciations> readings(Path folder, ModelParts parts)
      throws IOException {
    int words = parts.firstPass().vocabulary().size();
    return ifPresent(
        folder.resolve(READINGS),
        file -> Pronunciations.read(file, parts.acoustic().hmms(), words));
  }

  private static Optional<Adaptation> adaptation(Path folder, ModelParts parts) throws IOException {
    Optional<Adaptation> read = ifPresent(folder.resolve(ADAPTATION), Adaptation::read);
    if (read.isPresent() && !read.get().fits(parts.acoustic())) {
      throw InputException.damaged(folder.resolve(ADAPTATION));
    }
    return read;
  }

  /** It only renames, so a full disk cannot stop it. */
  private void publishVariants() throws IOException {
    if (Files.exists(content(VARIANTS))) {
      if (Files.exists(variantsFile())) {
        Files.move(variantsFile(), root.resolve(PREVIOUS_VARIANTS), ATOMIC_MOVE);
      }
      Files.move(content(VARIANTS), variantsFile(), ATOMIC_MOVE);
    }
  }

  private void writeLines(List<String> lines, Path file) throws IOException {
    ReviewFile.requireWithinLimits(variantsFile(), lines);
    Files.writeString(file, String.join("\n", lines) + "\n");
  }

  private static <T> Optional<T> ifPresent(Path file, IOFunction<Path, T> reader)
      throws IOException {
    return Files.exists(file) ? Optional.of(reader.apply(file)) : Optional.empty();
  }

  private Path content(String name) throws IOException {
    return versioned.current().resolve(name);
  }
}
