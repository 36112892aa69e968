package org.dikte.benchmarks.speed;

import static org.dikte.benchmarks.Table.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Whether memory grows with the length of a recording, which is transcribed to one report. */
@Command(name = "memory", description = "Peak memory on a short and on a very long recording.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class Memory implements Benchmark {
  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "Its recordings are joined, and repeated to length.")
  private Path manifest;

  @Option(
      names = "--minutes",
      split = ",",
      paramLabel = "N",
      converter = Count.class,
      description = "The lengths. An hour takes 115 MB of disk.")
  private List<Integer> lengths = List.of(1, 180);

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    List<Path> recordings =
        Manifest.read(TextFile.of(manifest)).stream().map(Recording::audio).toList();
    workspace.warmLauncher();
    Table table = new Table("audio", "peak memory", "CPU", "RTF");
    for (int minutes : lengths) {
      console.tell("transcribing " + minutes + " min");
      long seconds = minutes * 60L;
      Path audio = workspace.file("long.wav");
      try {
        Pcm.writeLoop(recordings, seconds, audio);
        Usage usage =
            Usage.of(
                Workspace.dikte("transcribe", audio), workspace.file(minutes + "-minutes.txt"));
        table.add(
            minutes + " min",
            format("%.0f MB", usage.peakMegabytes()),
            format("%.2f s", usage.cpuSeconds()),
            format("%.4f", usage.cpuSeconds() / seconds));
      } finally {
        Files.deleteIfExists(audio);
      }
    }
    table.print(console);
    console.print("The peak resident set of the whole process, mapped models included.");
  }
}
