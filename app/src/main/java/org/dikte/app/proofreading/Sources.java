package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.dikte.app.ModelChoice;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.learning.model.SiteReports;
import org.dikte.recognizer.ModelFolder;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.TrainedFolder;
import org.dikte.reports.proofreading.pairs.Material;
import org.dikte.reports.proofreading.pairs.PairFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say what to learn from. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Sources {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--reports",
      arity = "1..*",
      paramLabel = "PATH",
      description =
          "Signed reports, as for dikte train. The model is trained on most, and pairs are made"
              + " from the others, so it must not have seen them.")
  private List<Path> reports = new ArrayList<>();

  @Option(
      names = "--keep-model",
      description = "Use the model as it is, and the reports only to make pairs.")
  private boolean keepModel;

  @Option(
      names = "--pairs",
      arity = "1..*",
      paramLabel = "FILE",
      description = "JSON Lines of real transcripts (asr or words) and their reference.")
  private List<Path> pairs = new ArrayList<>();

  @Mixin private final ModelChoice model = new ModelChoice();

  /** Something that is done with the material. */
  @FunctionalInterface
  interface Use {
    void with(Material material) throws IOException;
  }

  static List<Pair> readPairs(List<Path> files, @Nullable Charset encoding) throws IOException {
    List<Pair> read = new ArrayList<>();
    for (Path file : files) {
      read.addAll(PairFile.read(new TextFile(file, encoding)));
    }
    return read;
  }

  LanguagePack language() throws IOException {
    return model.open().readLanguage();
  }

  /** Reads all, and writes any model of the reports into the content of a trained folder. */
  Material material(Path content, @Nullable Charset encoding) throws IOException {
    if (reports.isEmpty() && pairs.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "Give --reports, --pairs or both.");
    }
    ModelFolder base = model.open();
    List<Pair> real = readPairs(pairs, encoding);
    SiteReports site = SiteReports.read(reports, encoding, base.readParts());
    if (!site.problems().isEmpty()) {
      throw new InputException(String.join("\n", site.problems()));
    }
    return keepModel || reports.isEmpty()
        ? Material.unseen(base, site.reports(), real)
        : Material.of(base, site, real, TrainedFolder.modelPlace(content));
  }

  /** The same for an experiment, which keeps no model. */
  void tryOut(@Nullable Charset encoding, Use use) throws IOException {
    Path scratch = Files.createTempDirectory("dikte");
    try {
      use.with(material(scratch, encoding));
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
    }
  }
}
