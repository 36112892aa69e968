package org.dikte.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.app.Dikte;
import org.dikte.benchmarks.live.Account;
import org.dikte.benchmarks.live.CrashTrial;
import org.dikte.benchmarks.live.ServerProcess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The short form of {@code benchmarks/run crashes}: one kill of a real process. */
class CrashesTest {
  @TempDir Path folder;

  @Test
  void aKilledServerLosesNothingThatItShowedAsSaved() throws IOException, InterruptedException {
    Account account = Account.prepare(folder.resolve("data"), List.of(Optional.empty())).get(0);
    ServerProcess first = serve();
    CrashTrial trial;
    try (first) {
      trial =
          new CrashTrial(
              account,
              first.client(account).newReport(),
              Pcm.decode(Workspace.checkout("samples/chest.wav")));
      trial.kill(first, 170);
    }

    try (ServerProcess second = serve()) {
      trial.finish(second);
    }

    assertThat(trial.words()).containsSubsequence("nodule", "pneumothorax", "months");
  }

  private ServerProcess serve() throws IOException {
    List<Object> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java"));
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + folder, "-Ddikte.home=" + folder));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Dikte.class.getName()));
    command.addAll(List.of("serve", "--data", folder.resolve("data"), "--port", 0));
    return new ServerProcess(command, folder.resolve("server.log"));
  }
}
