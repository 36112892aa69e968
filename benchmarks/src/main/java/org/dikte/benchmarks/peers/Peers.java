package org.dikte.benchmarks.peers;

import static org.dikte.benchmarks.Table.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.Job;
import org.dikte.benchmarks.Rows;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Transcripts;
import org.dikte.benchmarks.Usage;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs each recognizer once over a manifest, one process after another. */
@Command(
    name = "peers",
    description = "Errors, CPU time and memory, against PocketSphinx and Sphinx4.")
public final class Peers implements Benchmark {
  @Mixin private final Rows rows = new Rows();

  @Option(
      names = "--sphinx4-rows",
      paramLabel = "N",
      converter = Count.class,
      showDefaultValue = Visibility.NEVER,
      description = "Give Sphinx4, which is slow, only the first rows.")
  private int sphinx4Rows = Integer.MAX_VALUE;

  @Mixin private final Lineup lineup = new Lineup();

  private record Outcome(Contender contender, Job job, Usage usage, Transcripts transcripts) {
    double realTimeFactor() {
      return usage.cpuSeconds() / job.audioSeconds();
    }
  }

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    List<Recording> recordings = rows.read();
    lineup.prepare(console);
    Job whole = Job.write(recordings, lineup.workspace.file("audio"));
    boolean shortened =
        lineup.contenders().contains(Contender.SPHINX4) && sphinx4Rows < recordings.size();
    Job part =
        shortened
            ? Job.write(recordings.subList(0, sphinx4Rows), lineup.workspace.file("first-rows"))
            : whole;
    List<Outcome> outcomes = new ArrayList<>();
    for (Contender contender : lineup.contenders()) {
      Job job = contender == Contender.SPHINX4 ? part : whole;
      Path output = lineup.workspace.file(contender + ".tsv");
      console.tell("running " + contender + " into " + output);
      Usage usage = Usage.of(lineup.command(contender, job), output);
      outcomes.add(new Outcome(contender, job, usage, Transcripts.read(output)));
    }
    costs(outcomes).print(console);
    if (shortened) {
      Table common = new Table("recognizer", "WER, first " + sphinx4Rows + " rows");
      for (Outcome outcome : outcomes) {
        common.add(outcome.contender().toString(), errors(outcome, part));
      }
      common.print(console);
    }
    lineup.describe(console);
    console.print("RTF is CPU time per second of audio. The ratios are to the first row.");
  }

  private static Table costs(List<Outcome> outcomes) throws IOException {
    Table table =
        new Table(
            "recognizer",
            "rows",
            "audio",
            "WER",
            "CPU",
            "RTF",
            "RTF ratio",
            "peak memory",
            "memory ratio");
    Outcome first = outcomes.get(0);
    for (Outcome outcome : outcomes) {
      Usage usage = outcome.usage();
      table.add(
          outcome.contender().toString(),
          Integer.toString(outcome.job().recordings().size()),
          format("%.0f s", outcome.job().audioSeconds()),
          errors(outcome, outcome.job()),
          format("%.2f s", usage.cpuSeconds()),
          format("%.4f", outcome.realTimeFactor()),
          format("%.2f", outcome.realTimeFactor() / first.realTimeFactor()),
          format("%.0f MB", usage.peakMegabytes()),
          format("%.2f", usage.peakMegabytes() / first.usage().peakMegabytes()));
    }
    return table;
  }

  private static String errors(Outcome outcome, Job job) throws IOException {
    ErrorCounts counts = outcome.transcripts().errors(job.recordings());
    return format("%.1f%%", counts.errorPercent())
        + " ("
        + counts.errors()
        + "/"
        + counts.referenceWords()
        + ")";
  }
}
