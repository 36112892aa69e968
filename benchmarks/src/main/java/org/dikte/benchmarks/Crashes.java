package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.dikte.app.Console;
import org.dikte.benchmarks.live.Account;
import org.dikte.benchmarks.live.CrashTrial;
import org.dikte.benchmarks.live.Dictator;
import org.dikte.benchmarks.live.ServerProcess;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.scoring.Alignment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Dictates and types while the server is killed again and again, and fails if anything is lost. */
@Command(name = "crashes", description = "Kills the server during a dictation, and resumes it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Crashes implements Benchmark {

  private static final int MOST_SECONDS_BETWEEN_KILLS = 6;

  @Option(names = "--manifest", required = true, paramLabel = "FILE", description = "Dictations.")
  private Path manifest;

  @Option(names = "--kills", paramLabel = "N", converter = Count.class, description = "How many.")
  private int kills = 20;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Cast cast = new Cast(Manifest.read(TextFile.of(manifest)), workspace.file("cast"));
    byte[] speech = cast.dictation(0, kills * (MOST_SECONDS_BETWEEN_KILLS + 1));
    Account account = Account.prepare(data(), List.of(Optional.empty())).get(0);
    CrashTrial broken;
    CrashTrial whole;
    try (ServerProcess server = serve()) {
      broken = new CrashTrial(account, server.newReport(account), speech);
      whole = new CrashTrial(account, server.newReport(account), speech);
      whole.finish(server);
    }
    Random random = new Random(1);
    for (int kill = 1; kill <= kills; kill++) {
      broken.kill(
          serve(), random.nextInt(MOST_SECONDS_BETWEEN_KILLS * 1000 / Dictator.FRAME_MILLIS));
      console.tell("kill " + kill + ": " + broken.summary());
    }
    String saved = broken.summary();
    try (ServerProcess server = serve()) {
      broken.finish(server);
    }
    console.print(kills + " kills lost nothing of " + saved + ".");
    console.print(
        Alignment.of(whole.words(), broken.words()).counts().errors()
            + " of "
            + whole.words().size()
            + " words differ from the same dictation without a break.");
  }

  private ServerProcess serve() throws IOException {
    return new ServerProcess(
        Workspace.dikte("serve", "--data", data(), "--port", 0, "--engine", "hmm"),
        workspace.file("live.log"));
  }

  private Path data() throws IOException {
    return workspace.file("live-data");
  }
}
