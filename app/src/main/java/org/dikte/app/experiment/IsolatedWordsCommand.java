package org.dikte.app.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dikte.app.Console;
import org.dikte.app.ModelChoice;
import org.dikte.app.OutputFile;
import org.dikte.app.Progress;
import org.dikte.app.Subcommand;
import org.dikte.app.ThreadCount;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.learning.experiment.isolated.Design;
import org.dikte.learning.experiment.isolated.Experiment;
import org.dikte.learning.experiment.isolated.Lexicons;
import org.dikte.learning.experiment.isolated.Results;
import org.dikte.learning.experiment.isolated.ResultsCsv;
import org.dikte.learning.experiment.isolated.ResultsHtml;
import org.dikte.learning.experiment.isolated.ResultsJson;
import org.dikte.learning.experiment.isolated.ResultsText;
import org.dikte.learning.experiment.isolated.Take;
import org.dikte.learning.experiment.isolated.Takes;
import org.dikte.lexicon.G2p;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code dikte experiment isolated-words}: what pronunciation learning gains on a word list. */
@Command(
    name = "isolated-words",
    description =
        "Cross-validate pronunciation learning and adaptation on recordings of single words.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class IsolatedWordsCommand extends Subcommand {
  @Spec private CommandSpec spec;

  @Option(
      names = "--manifest",
      paramLabel = "FILE",
      description = "A table with the columns id, audio, speaker and text.")
  private @Nullable Path manifest;

  @Option(
      names = "--folder",
      paramLabel = "DIR",
      description = "In place of a manifest: WORD/SPEAKER_any.wav or WORD/SPEAKER/any.wav.")
  private @Nullable Path folder;

  @Option(
      names = "--speaker-pattern",
      paramLabel = "REGEX",
      description = "With --folder: its first group is the speaker in a file's name.")
  private @Nullable Pattern speakerPattern;

  @Mixin private final ModelChoice model = new ModelChoice();

  @Option(
      names = "--lexicon",
      paramLabel = "FILE",
      description =
          "The task's lexicon or word list. Default: the words that were recorded, as the model says them.")
  private @Nullable Path lexicon;

  @Option(
      names = "--big-lexicon",
      paramLabel = "FILE",
      description = "The lexicon or word list that variants are drawn from. Default: the model's.")
  private @Nullable Path bigLexicon;

  @Mixin private final DesignOptions options = new DesignOptions();

  @Option(names = "--json", description = "Print the results as JSON.")
  private boolean json;

  @Option(names = "--csv", paramLabel = "FILE", description = "Also write every answer as CSV.")
  private @Nullable Path csv;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a page with the confusion matrix and the variants.")
  private @Nullable Path html;

  @Mixin private final ThreadCount threads = new ThreadCount();

  @Override
  protected int run(Console console) throws IOException {
    Design design = options.design();
    if ((manifest == null) == (folder == null)) {
      throw new ParameterException(spec.commandLine(), "Give either --manifest or --folder");
    }
    try (Workers workers = new Workers(threads.get())) {
      ModelFolder parts = model.open();
      LanguagePack language = parts.readLanguage();
      List<Take> takes =
          manifest != null
              ? new Takes(language).inManifest(textFile(manifest))
              : new Takes(language).inFolders(Objects.requireNonNull(folder), speakerPattern);
      for (String output : List.of("--csv", "--html")) {
        OutputFile.prepare(spec, output, takes.stream().map(Take::audio).toList());
      }
      if (takes.stream().map(Take::speaker).distinct().count() < 2) {
        console.tell(
            "no two speakers are named, so recordings are held out in their place, and each voice is both learned and tested; name them "
                + (manifest == null ? "with --speaker-pattern" : "in a column \"speaker\""));
      }
      G2p g2p = parts.readG2p();
      Lexicons lexicons = new Lexicons(language, parts.readLexicon(), g2p, workers, console::tell);
      Lexicons.Task task = lexicons.task(takes, lexicon == null ? null : textFile(lexicon));
      Lexicon big = lexicons.big(bigLexicon == null ? null : textFile(bigLexicon));
      Experiment experiment = new Experiment(parts.readAcoustic(), design, workers);
      Results results;
      try (Progress progress = console.progress("Experiment", experiment.steps(takes.size()))) {
        results = experiment.run(takes, task, big, g2p, console::tell, () -> progress.step(1));
      }
      return report(results, takes.size(), console);
    }
  }

  private int report(Results results, int given, Console console) throws IOException {
    console.out().print(json ? ResultsJson.render(results) : ResultsText.render(results));
    if (csv != null) {
      Files.writeString(csv, ResultsCsv.render(results));
    }
    if (html != null) {
      Files.writeString(html, ResultsHtml.render(results));
    }

    int failed = given - results.takes().size();
    if (failed > 0) {
      console.tell(failed + " of " + given + " recordings could not be read, and were left out");
    }
    return failed == 0 ? DONE : INPUT_FAILED;
  }
}
