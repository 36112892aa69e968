package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dikte.app.Console;
import org.dikte.app.Progress;
import org.dikte.app.Subcommand;
import org.dikte.reports.flags.FeatureSet;
import org.dikte.reports.flags.FlaggerTraining;
import org.dikte.reports.flags.Task;
import org.dikte.reports.flags.Tradeoff;
import org.dikte.reports.flags.Trials;
import org.dikte.reports.proofreading.Pair;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dikte flag compare}: Tables 5 to 9 of Lybarger et al. (2017), on any pairs. */
@Command(name = "compare", description = "Train with each feature set, and measure each model.")
final class FlagCompareCommand extends Subcommand {
  private static final Set<String> DRAWN =
      Set.of("words", "language-model", "sound-alikes", "confidence", "the paper's", "default");

  @Mixin private final Sources sources = new Sources();
  @Mixin private final FlagLessons lessons = new FlagLessons();
  @Mixin private final Tests tests = new Tests();
  @Mixin private final FlagTable table = new FlagTable();

  @Option(
      names = "--task",
      paramLabel = "NAME",
      description = "One of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
  private Task task = Task.WORDS;

  @Option(names = "--leave-out", description = "Train with all sets but each, not with each alone.")
  private boolean leaveOut;

  @Override
  protected int run(Console console) throws IOException {
    table.prepare();
    Map<Path, List<Pair>> pairs = tests.read(encoding());
    sources.tryOut(encoding(), material -> compare(lessons.training(material), pairs, console));
    table.print("Feature sets for " + task, "features", console);
    return DONE;
  }

  private void compare(FlaggerTraining training, Map<Path, List<Pair>> pairs, Console console) {
    List<Path> files = List.copyOf(pairs.keySet());
    List<Trials> trials = pairs.values().stream().map(training::prepare).toList();
    Map<String, Set<FeatureSet>> choices = task.comparisons(leaveOut);
    try (Progress progress = console.progress("Training", choices.size())) {
      for (Map.Entry<String, Set<FeatureSet>> choice : choices.entrySet()) {
        List<Optional<Tradeoff>> results = training.attempt(task, choice.getValue(), trials);
        for (int test = 0; test < files.size(); test++) {
          Path file = files.get(test);
          String name = choice.getKey();
          results.get(test).ifPresent(each -> table.add(file, name, each, DRAWN.contains(name)));
        }
        progress.step(1);
      }
    }
  }
}
