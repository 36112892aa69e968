package org.dikte.app.proofreading;

import java.io.IOException;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.reports.flags.Flagger;
import org.dikte.reports.flags.Task;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code dikte flag evaluate}: how well a flagger finds the edits of some pairs. */
@Command(name = "evaluate", description = "Measure the flags on transcripts and their reports.")
final class FlagEvaluateCommand extends Subcommand {
  @Mixin private final Tests tests = new Tests();
  @Mixin private final Proofreader proofreader = new Proofreader();
  @Mixin private final FlagTable table = new FlagTable();

  @Override
  protected int run(Console console) throws IOException {
    table.prepare();
    Flagger flagger = proofreader.flagger();
    for (var test : tests.read(encoding()).entrySet()) {
      for (Task task : Task.values()) {
        flagger
            .measure(task, test.getValue())
            .ifPresent(result -> table.add(test.getKey(), task.toString(), result, true));
      }
    }
    table.print("Likely edits", "task", console);
    return DONE;
  }
}
