package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dikte.app.Console;
import org.dikte.app.OutputFile;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.presentation.Grid;
import org.dikte.corpora.presentation.Wording;
import org.dikte.reports.flags.Tradeoff;
import org.dikte.reports.flags.TradeoffSvg;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The figures of some flag models, and the option that draws them. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class FlagTable {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(names = "--svg", paramLabel = "FILE", description = "Draw the trade-off curves here.")
  private @Nullable Path svg;

  private final List<List<String>> rows = new ArrayList<>();
  private final Map<String, Tradeoff> curves = new LinkedHashMap<>();

  void prepare() throws IOException {
    OutputFile.prepare(command, "--svg", List.of());
  }

  void add(Path test, String name, Tradeoff result, boolean drawn) {
    rows.add(
        List.of(
            String.valueOf(test.getFileName()),
            name,
            result.edits() + " of " + result.cases(),
            String.format(Locale.ROOT, "%.3f", result.auc()),
            Wording.percent(100 * result.missesAt(Tradeoff.USUAL_FALSE_ALARMS)),
            String.format(Locale.ROOT, "%.2f", result.bestF1())));
    if (drawn) {
      curves.put(test.getFileName() + ", " + name, result);
    }
  }

  void print(String title, String secondColumn, Console console) throws IOException {
    if (rows.isEmpty()) {
      throw new InputException("the pairs hold too few edits of this kind; give more");
    }
    rows.add(0, List.of("test", secondColumn, "edits", "AUC", "missed at 15%", "F1"));
    console.out().print(new Grid(title, 2, rows).text());
    if (svg != null) {
      WholeFile.replace(svg, draft -> Files.writeString(draft, TradeoffSvg.of(title, curves)));
    }
  }
}
