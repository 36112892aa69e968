package org.dikte.benchmarks.scaling;

import static org.dikte.benchmarks.Table.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.io.InputException;
import org.dikte.neural.InstalledModels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Whether time or memory grows faster than the job, which a ratio above ten would show. */
@Command(name = "scaling", description = "Each command on a usual input and on ten times as much.")
public final class Scaling implements Benchmark {
  private static final int GROWTH = 10;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      showDefaultValue = Visibility.NEVER,
      description = "Some rows, by name or by its start: lm gives lm-train, lm-prune and the like.")
  private List<String> only = List.of();

  @Option(
      names = "--scale",
      paramLabel = "N",
      converter = Count.class,
      description = "Makes both inputs so many times larger.")
  private int scale = 1;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    List<Trial> trials = chosen(console);
    workspace.warmLauncher();
    Path outputs = workspace.file("scaling");
    FileUtils.deleteDirectory(outputs.toFile());
    Inputs usual = new Inputs(outputs.resolve("usual"), scale);
    Inputs larger = new Inputs(outputs.resolve("larger"), scale * GROWTH);
    Table table =
        new Table(
            "command",
            "usual input",
            "CPU, s",
            "growth",
            "wall, s",
            "growth",
            "memory, MB",
            "growth");
    List<String> failures = new ArrayList<>();
    for (Trial trial : trials) {
      try {
        List<String> row = measure(trial, usual, larger, outputs);
        console.tell(String.join("  ", row));
        table.add(row.toArray(String[]::new));
      } catch (InputException e) {
        failures.add(trial.name() + ": " + e.getMessage());
      }
    }
    table.print(console);
    console.print(
        "Each figure is of one run of the whole process: on the usual input / on ten times as much.");
    if (!failures.isEmpty()) {
      throw new InputException(String.join("\n", failures));
    }
  }

  private List<Trial> chosen(Console console) throws IOException {
    for (String name : only) {
      if (Trial.ALL.stream().noneMatch(trial -> matches(trial, name))) {
        throw new InputException(
            "no row is named "
                + name
                + "; there are "
                + Trial.ALL.stream().map(Trial::name).toList());
      }
    }
    List<Trial> trials = new ArrayList<>(Trial.ALL);
    trials.removeIf(
        trial -> !only.isEmpty() && only.stream().noneMatch(name -> matches(trial, name)));
    if (InstalledModels.inHome().defaultFor("en").isEmpty()
        && trials.removeIf(trial -> trial.name().equals(Trial.NEURAL))) {
      console.tell("no neural model is installed, so " + Trial.NEURAL + " is left out");
    }
    return trials;
  }

  private static boolean matches(Trial trial, String name) {
    return (trial.name() + "-").startsWith(name + "-");
  }

  private List<String> measure(Trial trial, Inputs usual, Inputs larger, Path outputs)
      throws IOException, InterruptedException {
    Usage first = trial.run(usual, outputs.resolve(trial.name() + "-usual"));
    Input input = trial.input();
    if (input == null) {
      return List.of(
          trial.name(),
          "none",
          format("%.2f", first.cpuSeconds()),
          "",
          format("%.2f", first.wallSeconds()),
          "",
          format("%.0f", first.peakMegabytes()),
          "");
    }
    Usage second = trial.run(larger, outputs.resolve(trial.name() + "-larger"));
    List<String> row =
        new ArrayList<>(List.of(trial.name(), input.usualCount * scale + " " + input.unit));
    row.addAll(cells("%.1f", first.cpuSeconds(), second.cpuSeconds()));
    row.addAll(cells("%.1f", first.wallSeconds(), second.wallSeconds()));
    row.addAll(cells("%.0f", first.peakMegabytes(), second.peakMegabytes()));
    return row;
  }

  private static List<String> cells(String pattern, double usual, double larger) {
    return List.of(
        format(pattern, usual) + " / " + format(pattern, larger), format("%.1f", larger / usual));
  }
}
