package org.dikte.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.dikte.app.Console;
import org.dikte.benchmarks.live.Account;
import org.dikte.benchmarks.live.CrashTrial;
import org.dikte.benchmarks.live.Dictator;
import org.dikte.benchmarks.live.ServerProcess;
import org.dikte.corpora.scoring.Alignment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Dictates and types while the server is killed again and again, and fails if anything is lost. */
@Command(name = "crashes", description = "Kills the server during a dictation, and resumes it.")
final class Crashes implements Benchmark {

  private static final int MOST_SECONDS_BETWEEN_KILLS = 20;

  /** Short segments, so that many are finished when a kill comes. */
  private static final int SEGMENT_SECONDS = 2;

  @Mixin private final Stage stage = new Stage();

  @Option(names = "--kills", paramLabel = "N", converter = Count.class, description = "How many.")
  private int kills = 20;

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    int[] frames =
        new Random(1)
            .ints(kills, 0, MOST_SECONDS_BETWEEN_KILLS * 1000 / Dictator.FRAME_MILLIS)
            .toArray();
    int seconds = kills + Arrays.stream(frames).sum() * Dictator.FRAME_MILLIS / 1000;
    byte[] speech =
        Arrays.copyOf(
            Cast.withPauses(stage.cast().dictation(0, seconds), SEGMENT_SECONDS),
            Pcm.silence(seconds + 1).length);
    Account account = stage.prepare(List.of(Optional.empty())).get(0);
    CrashTrial broken;
    CrashTrial whole;
    try (ServerProcess server = stage.serve()) {
      broken = new CrashTrial(account, server.client(account).newReport(), speech);
      whole = new CrashTrial(account, server.client(account).newReport(), speech);
      whole.finish(server);
    }

    for (int kill = 1; kill <= kills; kill++) {
      broken.kill(stage.serve(), frames[kill - 1]);
      console.tell("kill " + kill + ": " + broken.summary());
    }
    String saved = broken.summary();
    try (ServerProcess server = stage.serve()) {
      broken.finish(server);
    }
    console.print(kills + " kills lost nothing of " + saved + ".");
    console.print(
        Alignment.of(whole.words(), broken.words()).counts().errors()
            + " of "
            + whole.words().size()
            + " words differ from the same dictation without a break.");
  }
}
