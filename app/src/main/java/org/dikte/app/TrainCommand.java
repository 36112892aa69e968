package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.presentation.Wording;
import org.dikte.learning.model.Dictation;
import org.dikte.learning.model.SiteModel;
import org.dikte.learning.model.SiteReports;
import org.dikte.lm.Perplexity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dikte train}: a site's model from its own reports. */
@Command(name = "train", description = "Make a model that knows your department's reports.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TrainCommand extends Subcommand {
  private static final int EXAMPLES = 5;

  @Option(
      names = "--reports",
      required = true,
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files or folders of text, Word, CSV, JSON Lines or HL7 ORU.")
  private List<Path> reports;

  @Mixin private final ModelOutput output = new ModelOutput();
  @Mixin private final ModelChoice model = new ModelChoice();

  @Override
  protected int run(Console console) throws IOException {
    output.check();
    SiteReports site;
    SiteModel.Summary summary;
    try (Progress progress = console.progress("Training", SiteModel.STEPS + 1)) {
      SiteModel trainer = new SiteModel(model.open(), () -> progress.step(1));
      Lexicon own =
          output.readLexicon(trainer.base().language(), trainer.base().acoustic(), encoding());
      site = SiteReports.read(reports, encoding(), trainer.base());
      site.problems().forEach(console::tell);
      progress.step(1);
      summary = trainer.train(site, own, output.folder);
    }
    print(console, "Reports:     %s", size(site.reports()));
    if (!site.background().isEmpty()) {
      print(console, "Background:  %s, from %s", size(site.background()), site.backgroundPaths());
    }
    print(
        console,
        "Vocabulary:  %s added; %,d left out as rare, misspelt or names",
        Wording.counted(summary.wordsAdded(), "word"),
        summary.wordsLeftOut());
    List<Double> weights = summary.weights();
    print(
        console,
        "Weights:     base %.2f, reports %.2f, background %.2f",
        weights.get(0),
        weights.get(1),
        weights.size() > 2 ? weights.get(2) : 0.0);
    summary
        .check()
        .ifPresentOrElse(
            check -> print(console, check),
            () -> console.print("Perplexity:  not measured; that needs ten reports"));
    List<String> foreign = summary.foreignWords();
    if (!foreign.isEmpty()) {
      console.tell(
          foreign.size()
              + " words have letters that the language lacks and were not learned, such as "
              + String.join(", ", foreign.subList(0, Math.min(EXAMPLES, foreign.size())))
              + "; if they are garbled, name the --encoding");
    }
    output.listForReview(summary.newWords(), console);
    return site.problems().isEmpty() ? DONE : INPUT_FAILED;
  }

  private static void print(Console console, SiteModel.Check check) {
    Perplexity before = check.before();
    Perplexity after = check.after();
    print(
        console,
        "Perplexity:  %.1f before, %.1f after, on %,d held-out reports",
        before.value(),
        after.value(),
        check.reports());
    print(
        console,
        "Unknown:     %.2f%% of their words before, %.2f%% after",
        100 * before.unknownRate(),
        100 * after.unknownRate());
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void print(Console console, String format, Object... values) {
    console.print(String.format(Locale.ROOT, format, values));
  }

  private static String size(List<Dictation> dictations) {
    long words = dictations.stream().mapToLong(dictation -> dictation.plain().size()).sum();
    return String.format(Locale.ROOT, "%,d distinct texts, %,d words", dictations.size(), words);
  }
}
