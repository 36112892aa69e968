package org.dikte.server.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.dikte.server.ServerOptions;
import org.dikte.server.TestClient;
import org.dikte.server.TestServer;
import org.dikte.server.Wire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveDictationTest {
  private static final String CHEST =
      "FINDINGS: There is a 6 mm nodule in the right upper lobe. No pleural effusion or"
          + " pneumothorax.\n\nIMPRESSION: Follow up in 12 months.";

  @TempDir Path data;
  private final TestPage page = new TestPage();
  private TestServer server;
  private TestClient ada;
  private String report;
  private byte[] audio;

  @BeforeEach
  void start() throws IOException {
    restart(Streams.Limits.DEFAULT);
    report = ada.draft("");
    audio = Wire.chest();
  }

  private void restart(Streams.Limits limits) throws IOException {
    stop();
    server = TestServer.start(ServerOptions.local(data, 0).with(limits));
    ada = server.client("ada");
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
      assertThat(server.log()).noneMatch(line -> line.contains("failed"));
    }
  }

  private byte[] storedAudio() {
    byte[] wav = ada.get(report + "/takes/" + TestPage.TAKE + "/audio").bytes();
    return ArrayUtils.subarray(wav, 44, wav.length);
  }

  @Test
  void showsWordsWhileTheyAreSpokenAndKeepsTheTake() {
    page.connect(ada, report);
    page.speak(audio, 0, 48_000);
    JsonNode partial = page.await(message -> message.path("text").asText().contains("There is"));
    assertThat(partial.get("type").asText()).isEqualTo("partial");
    page.finish(audio, 48_000);
    assertThat(page.text).isEqualTo(CHEST);
    assertThat(page.saved).isEqualTo(audio.length / 2);
    assertThat(storedAudio()).isEqualTo(audio);
    assertThat(ada.get(report + "/takes").ok().at("/0/phrases/0/text").asText()).contains("nodule");
  }

  @Test
  void acknowledgesARecordingAsItIsHeardAndNotOnlyByTheClock() {
    byte[] silence = new byte[50 * 32_000];
    page.connect(ada, report);
    page.finish(silence, 0);
    assertThat(page.received)
        .filteredOn(it -> it.path("type").asText().equals("ack"))
        .hasSizeGreaterThan(2);
  }

  @Test
  void resumesAfterADroppedConnectionWithoutLosingOrDoublingSpeech() {
    page.connect(ada, report);
    page.speak(audio, 0, 50_000);
    page.wire.close();
    page.connect(ada, report);
    page.finish(audio, Math.max(0, page.saved - 3001));
    assertThat(page.text).isEqualTo(CHEST);
    assertThat(storedAudio()).isEqualTo(audio);
  }

  @Test
  void resumesAfterARestartWithTheSegmentsThatThePageMissed() throws IOException {
    byte[] twice = ArrayUtils.addAll(ArrayUtils.addAll(audio, new byte[48_000]), audio);
    long cut = audio.length / 2 + 60_000;
    page.connect(ada, report);
    page.speak(twice, 0, cut);
    page.await(message -> message.path("heard").asLong() > cut - 1000 && page.saved == cut);
    assertThat(page.text).isEqualTo(CHEST);
    restart(Streams.Limits.DEFAULT);

    TestPage reloaded = new TestPage();
    assertThat(reloaded.connect(ada, report).get("saved").asLong()).isEqualTo(cut);
    reloaded.finish(twice, cut);
    assertThat(reloaded.text).isEqualTo(CHEST + "\n\n" + CHEST);
    JsonNode last =
        reloaded.received.stream().filter(it -> it.has("was")).reduce((a, b) -> b).get();
    assertThat(last.findValues("start"))
        .last()
        .satisfies(start -> assertThat(start.asLong()).isBetween(cut / 16, twice.length / 32L));
  }

  @Test
  void writesWithTheUsersReplacements() {
    Map<String, String> rule = Map.of("spoken", "nodule", "written", "NODULE");
    ada.put("/api/settings", Map.of("replacements", List.of(rule))).ok();
    page.connect(ada, report);
    page.finish(audio, 0);
    assertThat(page.text).contains("6 mm NODULE in");
  }

  @Test
  void warnsOfADeadMicrophone() {
    page.connect(ada, report);
    page.finish(new byte[128_000], 0);
    assertThat(page.received).anyMatch(it -> it.path("code").asText().equals("silent"));
    assertThat(page.text).isEmpty();
  }

  @Test
  void refusesWhatBreaksTheProtocol() {
    page.connect(ada, report);
    page.speak(audio, 800, 1600);
    assertThat(page.refusal()).isEqualTo("gap");
    for (Object faulty :
        List.of(new byte[5], "[", Map.of("type", "stop"), Map.of("type", "start"))) {
      page.connect(ada, report);
      page.wire.send(faulty);
      assertThat(page.refusal()).isEqualTo("bad-message");
    }
  }

  @Test
  void refusesAnotherUsersReportAndAFinalOne() throws IOException {
    assertThat(page.connect(server.client("eve"), report).get("code").asText())
        .isEqualTo("no-report");
    String signed = ada.draft("Normal.");
    page.connect(ada, signed);
    ada.sign(signed, "final").ok();
    page.speak(audio, 0, audio.length / 2);
    page.wire.send(Map.of("type", "stop", "samples", audio.length / 2));
    assertThat(page.refusal()).isEqualTo("signed");
    assertThat(page.connect(ada, signed).get("code").asText()).isEqualTo("signed");
  }

  @Test
  void endsWhenItsTokenIsRevoked() {
    page.connect(ada, report);
    ada.delete("/api/tokens/" + ada.get("/api/tokens").ok().at("/0/id").asText());
    assertThat(page.refusal()).isEqualTo("signed-out");
  }

  @Test
  void closesAnIdleStreamOfEitherProtocolAndFreesItsSeat() throws IOException {
    restart(new Streams.Limits(1, Duration.ZERO, Duration.ZERO));
    page.connect(ada, report);
    assertThat(page.refusal()).isEqualTo("idle");
    assertThat(new Wire(ada, "/vosk").next().get("error").asText()).isEqualTo("idle");
  }

  @Test
  void aFullServerRefusesANewTakeButLetsAnOldOneResume() throws IOException {
    restart(Streams.Limits.DEFAULT.withStreams(1));
    page.connect(ada, report);
    JsonNode refusal = new TestPage().connect(ada, ada.draft(""));
    assertThat(refusal.get("code").asText()).isEqualTo("busy");
    assertThat(refusal.get("retry").asBoolean()).isTrue();
    assertThat(new Wire(ada, "/vosk").next().get("error").asText()).isEqualTo("busy");
    assertThat(new TestPage().connect(ada, report).get("type").asText()).isEqualTo("ready");
    assertThat(page.refusal()).isEqualTo("replaced");
  }
}
