package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.SphinxModel;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.learning.model.PlainModel;
import org.dikte.lm.Arpa;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code dikte import-model}: a model from plain files. */
@Command(
    name = "import-model",
    description = {
      "Make a model from ARPA files, a lexicon and a Sphinx acoustic model.",
      "What is not given comes from the bundled model, or from --model."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ImportModelCommand extends Subcommand {
  @Option(
      names = "--first-pass",
      paramLabel = "ARPA",
      description = "The n-gram of the search; a bigram is fastest.")
  private @Nullable Path firstPass;

  @Option(
      names = "--rescoring",
      paramLabel = "ARPA",
      description = "The n-gram of the second pass. Default: --first-pass, if it is given.")
  private @Nullable Path rescoring;

  @Option(
      names = "--acoustic",
      paramLabel = "DIR",
      description = "A tied-mixture or continuous Sphinx model, with its mdef as text.")
  private @Nullable Path acoustic;

  @Spec private CommandSpec spec;
  @Mixin private final ModelOutput output = new ModelOutput();
  @Mixin private final ModelChoice model = new ModelChoice();

  @Override
  protected int run(Console console) throws IOException {
    if (firstPass == null && acoustic == null) {
      throw new ParameterException(spec.commandLine(), "Give --first-pass, --acoustic or both.");
    }
    output.check();
    ModelFolder base = model.open();
    LanguagePack language = base.readLanguage();
    AcousticModel sounds = acoustic == null ? base.readAcoustic() : SphinxModel.compile(acoustic);
    Lexicon lexicon = output.readLexicon(language, sounds, encoding());
    NgramModel first;
    NgramModel second;
    if (firstPass == null) {
      ModelParts parts = base.readParts();
      first = parts.firstPass();
      second = parts.rescoring();
    } else {
      first = Arpa.read(textFile(firstPass), language::fold);
      second = first;
    }
    if (rescoring != null) {
      second = Arpa.read(textFile(rescoring), language::fold);
    }
    output.listForReview(
        new PlainModel(first, second, lexicon).compile(base, sounds, output.folder), console);
    return DONE;
  }
}
