package org.dikte.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.dikte.app.Console;
import org.dikte.benchmarks.live.Account;
import org.dikte.benchmarks.live.Dictator;
import org.dikte.benchmarks.live.Dictator.Answer;
import org.dikte.benchmarks.live.ServerProcess;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.server.http.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Dictates one take while the server is killed again and again, and fails if anything is lost. */
@Command(name = "crashes", description = "Kills the server during a dictation, and resumes it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Crashes implements Benchmark {
  /** The speech is sent this many times faster than it is spoken. */
  private static final int PACE = 3;

  private static final int MOST_SECONDS_BETWEEN_KILLS = 10;
  private static final int WAV_HEADER_BYTES = 44;

  @Option(names = "--manifest", required = true, paramLabel = "FILE", description = "Dictations.")
  private Path manifest;

  @Option(names = "--kills", paramLabel = "N", converter = Count.class, description = "How many.")
  private int kills = 20;

  @Mixin private final Workspace workspace = new Workspace();

  /** The words of each segment that the page was given, in order. */
  private final List<String> segments = new ArrayList<>();

  private long acknowledged;

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Cast cast = new Cast(Manifest.read(TextFile.of(manifest)), workspace.file("cast"));
    byte[] speech = cast.dictation(0, kills * MOST_SECONDS_BETWEEN_KILLS + 1);
    Path data = workspace.file("live-data");
    Account account = Account.prepare(data, List.of(Optional.empty())).get(0);
    List<Object> serve = Workspace.dikte("serve", "--data", data, "--port", 0);
    Random random = new Random(1);
    String report = "";
    for (int kill = 1; kill <= kills; kill++) {
      Dictator page;
      try (ServerProcess server = new ServerProcess(serve, workspace.file("live.log"))) {
        report = report.isEmpty() ? server.newReport(account) : report;
        page = resume(server, account, report, speech);
        speak(page, 1 + random.nextInt(MOST_SECONDS_BETWEEN_KILLS * 1000 / Dictator.FRAME_MILLIS));
      }
      remember(page);
      console.tell(
          "kill " + kill + ": " + acknowledged + " samples and " + segments.size() + " segments");
    }
    try (ServerProcess server = new ServerProcess(serve, workspace.file("live.log"))) {
      finish(resume(server, account, report, speech));
      verify(server, account, report, speech);
      List<String> broken = words();
      segments.clear();
      finish(Dictator.open(server, account, server.newReport(account), speech, 0));
      console.print(kills + " kills lost no acknowledged sample, and no segment that was shown.");
      console.print(
          Alignment.of(words(), broken).counts().errors()
              + " of "
              + words().size()
              + " words differ from the same dictation without a break.");
    }
  }

  private Dictator resume(ServerProcess server, Account account, String report, byte[] speech)
      throws IOException {
    Dictator page = Dictator.open(server, account, report, speech, segments.size());
    require(page.position() >= acknowledged, "acknowledged audio was lost");
    return page;
  }

  private static void speak(Dictator page, int frames) throws InterruptedException {
    for (int frame = 0; frame < frames && page.hasMore(); frame++) {
      page.sendFrame();
      Thread.sleep(Dictator.FRAME_MILLIS / PACE);
    }
  }

  private void finish(Dictator page) throws IOException, InterruptedException {
    speak(page, Integer.MAX_VALUE);
    page.awaitDone();
    remember(page);
  }

  private void remember(Dictator page) throws InputException {
    for (Answer answer : page.answers()) {
      acknowledged = Math.max(acknowledged, answer.message().path("saved").asLong());
      if (answer.is("final") || answer.is("command")) {
        int number = answer.message().path("segment").asInt();
        require(number == segments.size() + 1, "a segment was left out or sent twice");
        segments.add(answer.message().path("spoken").asText());
      }
    }
  }

  private void verify(ServerProcess server, Account account, String report, byte[] speech)
      throws IOException, InterruptedException {
    byte[] wav = server.get(account, report + "/takes/" + Dictator.TAKE + "/audio");
    byte[] samples = Arrays.copyOfRange(wav, WAV_HEADER_BYTES, wav.length);
    require(Arrays.equals(samples, speech), "the stored audio is not what was sent");
    List<String> stored = new ArrayList<>();
    for (JsonNode phrase :
        Json.MAPPER.readTree(server.get(account, report + "/takes")).at("/0/phrases")) {
      stored.add(phrase.path("text").asText());
    }
    require(stored.equals(segments), "the stored segments are not those that were shown");
  }

  private List<String> words() {
    return List.of(String.join(" ", segments).split(" ", -1));
  }

  private static void require(boolean holds, String otherwise) throws InputException {
    if (!holds) {
      throw new InputException(otherwise);
    }
  }
}
