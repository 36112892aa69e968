package org.dikte.benchmarks.peers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.Job;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Rounds;
import org.dikte.benchmarks.Rounds.Turn;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.manifest.Recording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How long someone waits for one short clip. Dikte formats a report; the peers print words. */
@Command(name = "startup", description = "The whole process for a clip of five seconds.")
public final class Startup implements Benchmark {
  private static final int CLIP_SECONDS = 5;

  @Option(names = "--audio", paramLabel = "FILE", description = "It is cut or repeated to length.")
  private Path audio = Workspace.checkout("samples/chest.wav");

  @Option(
      names = "--runs",
      paramLabel = "N",
      converter = Count.class,
      description = "Runs of each; the median counts.")
  private int runs = 5;

  @Mixin private final Lineup lineup = new Lineup();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Workspace workspace = lineup.workspace;
    Path clip = Pcm.writeLoop(List.of(audio), CLIP_SECONDS, workspace.file("clip.wav"));
    lineup.prepare(console);
    Job job =
        Job.write(List.of(new Recording("clip", clip, "", "", Map.of())), workspace.file("clip"));
    List<Turn> turns = new ArrayList<>();
    for (Contender contender : lineup.contenders()) {
      turns.add(
          new Turn(
              contender == Contender.DIKTE
                  ? lineup.dikte("transcribe", clip)
                  : lineup.command(contender, job),
              workspace.file("clip-" + contender + ".txt")));
    }
    List<Usage> medians = Rounds.medians(turns, runs);
    List<String> names = lineup.contenders().stream().map(Contender::toString).toList();
    Usage.table("recognizer", names, medians).print(console);
    lineup.describe(console);
    console.print("Medians of " + runs + " runs on " + CLIP_SECONDS + " s of audio.");
  }
}
