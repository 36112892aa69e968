package org.dikte.benchmarks.speed;

import static org.dikte.benchmarks.Table.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.Rounds;
import org.dikte.benchmarks.Rounds.Turn;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.io.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What more threads gain on a batch. The output is CTM, so that times are compared too. */
@Command(name = "threads", description = "One thread against several, which must give the same.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class Threads implements Benchmark {
  @Option(names = "--manifest", required = true, paramLabel = "FILE", description = "The batch.")
  private Path manifest;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Count.class,
      description = "How many to set against one.")
  private int threads = 2;

  @Option(
      names = "--runs",
      paramLabel = "N",
      converter = Count.class,
      description = "Runs of each; the median counts.")
  private int runs = 3;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    workspace.warmLauncher();
    Turn one = turn(1, "one-thread.ctm");
    Turn several = turn(threads, "several-threads.ctm");
    List<Usage> medians = Rounds.medians(List.of(one, several), runs);
    if (Files.mismatch(one.output(), several.output()) >= 0) {
      throw new InputException(several.output(), "this differs from " + one.output());
    }
    Table table = new Table("threads", "wall time", "speed-up", "CPU");
    for (int i = 0; i < medians.size(); i++) {
      Usage usage = medians.get(i);
      table.add(
          Integer.toString(i == 0 ? 1 : threads),
          format("%.2f s", usage.wallSeconds()),
          format("%.2f", medians.get(0).wallSeconds() / usage.wallSeconds()),
          format("%.2f s", usage.cpuSeconds()));
    }
    table.print(console);
    console.print("Medians of " + runs + " runs of the whole process. The outputs are the same.");
  }

  private Turn turn(int count, String output) throws IOException {
    return new Turn(
        Workspace.dikte(
            "transcribe", "--manifest", manifest, "--format", "ctm", "--threads", count),
        workspace.file(output));
  }
}
