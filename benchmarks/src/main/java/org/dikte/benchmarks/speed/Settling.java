package org.dikte.benchmarks.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.ThreadCount;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.NeuralChoice;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Table;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.recognizer.Draft;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How long one live stream waits for a segment's words, once the pause after it is detected. */
@Command(name = "settling", description = "Time from a pause to the final text of a 10 s segment.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class Settling implements Benchmark {
  private static final int SEGMENT_SECONDS = 10;
  private static final int WARM_UP = 3;

  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "Recordings, some of which start with 10 s without a pause.")
  private Path manifest;

  @Option(
      names = "--segments",
      paramLabel = "N",
      converter = Count.class,
      description = "How many to time, after three that warm the process up.")
  private int segments = 20;

  @Mixin private final NeuralChoice choice = new NeuralChoice();
  @Mixin private final ThreadCount threads = new ThreadCount();

  @Override
  public void run(Console console) throws IOException {
    Model model = choice.neural(threads.get());
    int length = SEGMENT_SECONDS * model.sampleRate();
    List<Double> heard = new ArrayList<>();
    List<Double> settled = new ArrayList<>();
    for (Recording recording : Manifest.read(TextFile.of(manifest))) {
      float[] samples = Pcm.samples(recording.audio(), model.sampleRate());
      try (Session session = model.newSession(model.sampleRate(), Options.DEFAULT)) {
        if (settled.size() < WARM_UP + segments
            && samples.length >= length
            && session.acceptDrafts(Arrays.copyOf(samples, length), length).isEmpty()) {
          long start = System.nanoTime();
          List<Draft> drafts = session.finishDrafts();
          heard.add((System.nanoTime() - start) / 1e9);
          drafts.forEach(Draft::settle);
          settled.add((System.nanoTime() - start) / 1e9);
        }
      }
    }
    if (settled.size() <= WARM_UP) {
      throw new InputException(manifest, "too few recordings start with 10 s without a pause");
    }
    Table table = new Table("text", "segments", "first", "median", "slowest");
    add(table, "of the Gaussian pass", heard);
    add(table, "final", settled);
    table.print(console);
    console.print("A pause is detected after 0.5 s of quiet, which comes before these times.");
  }

  private static void add(Table table, String text, List<Double> seconds) {
    List<Double> warm = seconds.stream().skip(WARM_UP).sorted().toList();
    table.add(
        text,
        "" + warm.size(),
        Table.format("%.2f s", seconds.get(0)),
        Table.format("%.2f s", warm.get(warm.size() / 2)),
        Table.format("%.2f s", Collections.max(warm)));
  }
}
