package org.dikte.app.language;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.dikte.app.Console;
import org.dikte.app.Progress;
import org.dikte.app.Subcommand;
import org.dikte.app.ThreadCount;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.presentation.Grid;
import org.dikte.corpora.presentation.Wording;
import org.dikte.learning.experiment.Trials;
import org.dikte.learning.model.PackText;
import org.dikte.learning.model.UnitComparison;
import org.dikte.learning.model.UnitComparison.Listener;
import org.dikte.learning.model.UnitComparison.Row;
import org.dikte.learning.model.Units;
import org.dikte.learning.profile.Profile;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code dikte language compare}: words against sub-word units. */
@Command(
    name = "compare",
    description = "Compare language models of words and of sub-word units on held-out data.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand extends Subcommand {
  private static final List<String> HEADER =
      List.of("Units", "Size", "Unknown", "Units a word", "Perplexity", "Own perplexity", "WER");

  @Spec private CommandSpec spec;

  @Mixin private final PackChoice choice = new PackChoice();

  @Option(
      names = "--text",
      paramLabel = "PATH",
      description = "Texts to measure on. Default: every tenth report of the pack, held out.")
  private List<Path> texts = List.of();

  @Option(
      names = "--manifest",
      paramLabel = "FILE",
      description = "Recordings and their texts, for the word error rate.")
  private @Nullable Path manifest;

  @Option(names = "--profile", paramLabel = "DIR", description = "The profile of their speaker.")
  private @Nullable Path profile;

  @Option(
      names = "--units",
      paramLabel = "KIND",
      split = ",",
      description = "Some of ${COMPLETION-CANDIDATES}. Default: all.")
  private List<Units> kinds = List.of(Units.values());

  @Mixin private final ThreadCount threads = new ThreadCount();

  @Override
  protected int run(Console console) throws IOException {
    if (profile != null && manifest == null) {
      throw new ParameterException(spec.commandLine(), "--profile needs --manifest");
    }
    LanguagePack language = choice.open();
    List<Recording> recordings =
        manifest == null ? List.of() : Manifest.read(textFile(manifest), "text");
    var comparison =
        new UnitComparison(
            language, choice.sounds(language), PackText.read(texts, encoding(), language));
    List<List<String>> table = new ArrayList<>(List.of(HEADER));
    try (Workers workers = new Workers(threads.get());
        Progress progress = console.progress("Comparing", kinds.size())) {
      Listener listener = model -> errorPercent(model, recordings, workers);
      Optional<Listener> ifHeard = Optional.of(listener).filter(unused -> manifest != null);
      comparison.compare(kinds, ifHeard, () -> progress.step(1)).forEach(r -> table.add(cells(r)));
    }
    String title = Wording.counted(comparison.wordCount(), "held-out word");
    console.out().print(new Grid(title, 1, table).text());
    return DONE;
  }

  private double errorPercent(ModelFolder folder, List<Recording> recordings, Workers workers)
      throws IOException {
    Model model =
        profile == null ? Model.of(folder.readParts()) : Profile.open(profile, folder).model();
    Trials trials = new Trials(model.language(), 1);
    for (Recording one : recordings) {
      trials.add(
          one, Optional.of(model.transcribe(one.audio(), Options.DEFAULT, workers, share -> {})));
    }
    return trials.evaluate().total().errorPercent();
  }

  private static List<String> cells(Row row) {
    return List.of(
        row.units().toString(),
        Integer.toString(row.size()),
        Wording.percent(row.unknownPercent()),
        String.format(Locale.ROOT, "%.2f", row.unitsPerWord()),
        String.format(Locale.ROOT, "%.1f", row.perplexity()),
        String.format(Locale.ROOT, "%.1f", row.ownPerplexity()),
        row.errorPercent().isEmpty() ? "-" : Wording.percent(row.errorPercent().getAsDouble()));
  }
}
