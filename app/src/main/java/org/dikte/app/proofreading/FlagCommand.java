package org.dikte.app.proofreading;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.reports.flags.Flag;
import org.dikte.reports.flags.FlagJson;
import org.dikte.reports.flags.Flagger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code dikte flag}: the likely edits of each report on standard input. */
@Command(
    name = "flag",
    description = {"List the words and sentences that a reader is likely to edit.", Input.HELP},
    subcommands = {FlagTrainCommand.class, FlagEvaluateCommand.class, FlagCompareCommand.class})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class FlagCommand extends Subcommand {
  @Spec private CommandSpec spec;
  @Mixin private final Proofreader proofreader = new Proofreader();

  @Option(names = "--json", description = "Print one JSON object for each line of the input.")
  private boolean json;

  private double threshold = Flagger.DEFAULT_THRESHOLD;

  @Option(
      names = "--threshold",
      paramLabel = "P",
      description =
          "Flag from this probability on; 0 lists everything. Default: "
              + Flagger.DEFAULT_THRESHOLD
              + ".")
  void setThreshold(double probability) {
    if (!(probability >= 0 && probability <= 1)) {
      throw new ParameterException(spec.commandLine(), "--threshold must be from 0 to 1");
    }
    threshold = probability;
  }

  @Override
  protected int run(Console console) throws IOException {
    Flagger flagger = proofreader.flagger();
    Input.forEach(console, encoding(), proofreader.model(), input -> flag(flagger, input, console));
    return DONE;
  }

  private void flag(Flagger flagger, Input input, Console console) {
    List<Flag> flags =
        input
            .report()
            .map(report -> flagger.flag(report, threshold))
            .orElseGet(() -> flagger.flag(input.text(), threshold));
    if (json) {
      console.print(FlagJson.of(input.id(), input.text(), flags));
    } else {
      flags.forEach(flag -> console.print(describe(input, flag)));
    }
  }

  private static String describe(Input input, Flag flag) {
    String others = String.join(", ", flag.alternatives());
    return String.format(
        Locale.ROOT,
        "%s: %s: \"%s\" %.2f [%d-%d]%s",
        input.label(),
        flag.kind().name().toLowerCase(Locale.ROOT),
        input.text().substring(flag.start(), flag.end()),
        flag.probability(),
        flag.start(),
        flag.end(),
        others.isEmpty() ? "" : " or: " + others);
  }
}
