package org.dikte.app.proofreading;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.IOUtils;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.text.OneLine;
import org.dikte.reports.correction.Change;
import org.dikte.reports.correction.Correction;
import org.dikte.reports.correction.CorrectionJson;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Study;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dikte correct}: each report on standard input, with its misheard words mended. */
@Command(
    name = "correct",
    description = {
      "Correct any recognizer's text with sound-alike phrases, and list each change.",
      Input.HELP,
      "A side, negation, number, unit, vertebral level or opposite is never changed, only"
          + " suggested. Changes and suggestions go to standard error."
    },
    subcommands = {
      CorrectTrainCommand.class,
      PairsCommand.class,
      CorrectEvaluateCommand.class,
      CorrectCompareCommand.class
    })
public final class CorrectCommand extends Subcommand {
  @Mixin private final Proofreader proofreader = new Proofreader();

  @Option(names = "--exam", paramLabel = "TEXT", description = "Such as \"CT chest\".")
  private String exam = "";

  @Option(names = "--prior", paramLabel = "FILE", description = "The patient's last report.")
  private @Nullable Path prior;

  @Option(
      names = "--findings",
      paramLabel = "LABEL",
      split = "[,;]",
      splitSynopsisLabel = ",",
      description = "Labels such as an image classifier gives.")
  private List<String> findings = new ArrayList<>();

  @Option(names = "--json", description = "Print one JSON object for each line of the input.")
  private boolean json;

  @Override
  protected int run(Console console) throws IOException {
    Study shared = new Study(exam, priorReport(), findings);
    Corrector corrector = proofreader.corrector();
    Input.forEach(
        console,
        encoding(),
        proofreader.model(),
        input -> print(input, correct(corrector, input, input.study().or(shared)), console));
    return DONE;
  }

  private String priorReport() throws IOException {
    if (prior == null) {
      return "";
    }
    try (BufferedReader reader = textFile(prior).open()) {
      char[] text = new char[Pair.MAX_CHARACTERS + 1];
      int length = IOUtils.read(reader, text);
      if (length > Pair.MAX_CHARACTERS) {
        throw new InputException(
            prior, "this is over " + Pair.MAX_CHARACTERS + " characters; give one report");
      }
      return new String(text, 0, length);
    }
  }

  private static Correction correct(Corrector corrector, Input input, Study study) {
    return input
        .report()
        .map(report -> corrector.correct(report, study))
        .orElseGet(() -> corrector.correct(input.text(), study));
  }

  private void print(Input input, Correction correction, Console console) {
    if (json) {
      console.print(CorrectionJson.of(input.id(), correction));
      return;
    }
    console.print(
        (input.id().isEmpty() ? "" : input.id() + "\t") + OneLine.escape(correction.text()));
    correction.changes().forEach(change -> console.tell(describe(input, "changed", change)));
    for (Change suggestion : correction.suggestions()) {
      console.tell(describe(input, "suggested (" + suggestion.reason() + ")", suggestion));
    }
  }

  private static String describe(Input input, String what, Change change) {
    return String.format(
        Locale.ROOT,
        "%s: %s: \"%s\" -> \"%s\" %.2f [%d-%d]",
        input.label(),
        what,
        change.from(),
        change.to(),
        change.probability(),
        change.start(),
        change.end());
  }
}
