package org.dikte.server.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.recognizer.ctc.Alphabet;
import org.dikte.server.ServerOptions;
import org.dikte.server.TestClient;
import org.dikte.server.TestServer;
import org.dikte.server.Wire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The neural pass of a live take, with a network that answers when the test lets it. */
class SettlingTest {
  private static final Duration NEVER = Duration.ofDays(1);
  private static final int SAMPLES = 72_000;

  @TempDir Path data;
  private final CompletableFuture<Boolean> gate = new CompletableFuture<>();
  private final TestPage page = new TestPage();
  private TestServer server;
  private String report;

  /** It hears no letter in anything. */
  private record Deaf(
      String name,
      String fingerprint,
      Alphabet alphabet,
      int sampleRate,
      int frameMillis,
      CompletableFuture<Boolean> gate)
      implements SpeechNetwork {
    @Override
    public float[][] logits(float[] samples) {
      gate.join();
      float[][] frames = new float[samples.length / 320][alphabet.tokens().size()];
      for (float[] frame : frames) {
        frame[alphabet.blank()] = 30;
      }
      return frames;
    }
  }

  /** Dictates one segment, and returns its first words. */
  private JsonNode dictate(Duration busyWait) throws IOException {
    Alphabet letters = new Alphabet(List.of("_|abcdefghijklmnopqrstuvwxyz'".split("", 0)), 0, 1);
    server =
        TestServer.start(
            ServerOptions.local(data, 0)
                .with(new Deaf("deaf", "0", letters, 16_000, 20, gate))
                .with(new Streams.Limits(1, NEVER, busyWait)));
    TestClient ada = server.client("ada");
    report = ada.draft("");
    page.connect(ada, report);
    page.speak(Wire.chest(), 0, SAMPLES);
    page.wire.send(Map.of("type", "stop", "samples", SAMPLES));
    JsonNode first = page.await("final");
    assertThat(first.get("settling").asBoolean()).isTrue();
    assertThat(page.text).contains("6 mm nodule");
    return first;
  }

  @AfterEach
  void stop() {
    gate.complete(true);
    server.close();
  }

  @Test
  void theFirstWordsComeAtOnceAndTheTakeIsDoneOnlyWhenTheyAreSettled() throws IOException {
    JsonNode first = dictate(NEVER);
    gate.complete(true);
    page.await("done");
    assertThat(page.received)
        .filteredOn(message -> message.get("type").asText().equals("settled"))
        .singleElement()
        .satisfies(settled -> assertThat(settled.get("was")).isEqualTo(first.get("text")));
    assertThat(page.text).isEmpty();
    assertThat(server.client("ada").get(report + "/takes").ok().at("/0/phrases"))
        .as("the stored words are the settled ones")
        .singleElement()
        .satisfies(phrase -> assertThat(phrase.get("text").asText()).isEmpty());
  }

  @Test
  void aBusyServerSaysThatItSkips() throws IOException {
    dictate(Duration.ZERO);
    assertThat(page.await("skipped").get("reason").asText()).isEqualTo("busy");
    page.await("done");
  }

  @Test
  void aFailedPassLeavesTheFirstWords() throws IOException {
    dictate(NEVER);
    gate.completeExceptionally(new IllegalStateException());
    assertThat(page.await("skipped").get("reason").asText()).isEqualTo("failed");
    page.await("done");
    assertThat(page.text).contains("6 mm nodule");
  }
}
