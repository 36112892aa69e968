package org.dikte.app.proofreading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.presentation.Grid;
import org.dikte.corpora.presentation.Wording;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.correction.Searched;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code dikte correct evaluate}: what a corrector does to the errors of some pairs. */
@Command(
    name = "evaluate",
    description = "Measure the corrector, without and with what the pairs say of their studies.")
final class CorrectEvaluateCommand extends Subcommand {
  /** So many pairs are searched at a time, since a searched pair is far larger than its text. */
  private static final int BATCH = 20;

  @Mixin private final Tests tests = new Tests();
  @Mixin private final Proofreader proofreader = new Proofreader();

  @Override
  protected int run(Console console) throws IOException {
    Corrector corrector = proofreader.corrector();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("test", "study", "WER before", "WER after", "changes", "suggestions"));
    for (var test : tests.read(encoding()).entrySet()) {
      String name = String.valueOf(test.getKey().getFileName());
      List<Pair> pairs = test.getValue();
      List<Pair> bare = pairs.stream().map(pair -> pair.with(Study.NONE)).toList();
      rows.add(row(name, "without", bare, corrector));
      if (!bare.equals(pairs)) {
        rows.add(row(name, "with", pairs, corrector));
      }
    }
    console.out().print(new Grid("Correction", 2, rows).text());
    return DONE;
  }

  private static List<String> row(String test, String study, List<Pair> pairs, Corrector by) {
    ErrorCounts before = ErrorCounts.NONE;
    Searched.Outcome outcome = new Searched.Outcome(ErrorCounts.NONE, 0, 0);
    for (int from = 0; from < pairs.size(); from += BATCH) {
      Searched searched =
          Searched.of(pairs.subList(from, Math.min(from + BATCH, pairs.size())), by);
      before = before.plus(searched.errorsBefore());
      outcome = outcome.plus(searched.outcome(by));
    }
    return List.of(
        test,
        study,
        Wording.percent(before.errorPercent()),
        Wording.percent(outcome.after().errorPercent()),
        Integer.toString(outcome.changes()),
        Integer.toString(outcome.suggestions()));
  }
}
