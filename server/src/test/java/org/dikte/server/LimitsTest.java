package org.dikte.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Turnstile;
import org.dikte.server.speakers.WarmUp;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input that is unusual, or past a limit, gets a clear answer. */
class LimitsTest {
  @TempDir static Path data;
  private static TestServer server;
  private static TestClient ada;

  @BeforeAll
  static void start() throws IOException {
    server = TestServer.start(data);
    ada = server.client("ada");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aSmallBodyCannotBecomeAHugeTree() {
    String body = "{\"document\": {\"text\": \"\", \"x\": [" + "{},".repeat(500_000) + "{}]}}";

    assertThat(ada.post("/api/reports", body).text()).contains("names and values");
  }

  @Test
  void aLargeBodyWaitsOnDiskAndLeavesNothingThere() throws IOException {
    String text = "ş".repeat(100_000);
    Object document = Map.of("text", text, "more", text);

    assertThat(
            ada.post("/api/reports", Map.of("document", document))
                .ok()
                .at("/document/text")
                .asText())
        .isEqualTo(text);
    assertThat(data.resolve("temporary")).isEmptyDirectory();
  }

  @Test
  void workPastTheLastPlaceIsRefusedAndThePlaceComesBack() throws IOException {
    Turnstile one = new Turnstile(1, "too-many-requests", "texts");

    assertThatThrownBy(() -> one.pass(() -> one.pass(() -> 1)))
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.status()).isEqualTo(429));
    assertThat(one.pass(() -> 2)).isEqualTo(2);
  }

  @Test
  void theOpenAiRouteSaysThatARecordingIsCutOff() throws IOException {
    byte[] start = Arrays.copyOf(Samples.chest(), 4000);

    assertThat(
            Samples.postForm(ada, "/v1/audio/transcriptions", "file", start)
                .header("Dikte-Warning"))
        .contains("cut off");
  }

  @Test
  void theVoskSocketDoesNotTakeACompressedFileForSamples() {
    try (Wire wire = new Wire(ada, "/vosk")) {
      assertThat(wire.send("OggS and so on".getBytes(UTF_8)).next().path("message").asText())
          .contains("/v1/audio/transcriptions");
    }
  }

  @Test
  void theWarmUpReachesTheSearch() {
    assertThat(WarmUp.run(server.workstation().languages().model("en")).words()).isNotEmpty();
  }

  @Test
  void aResultIsFlaggedByItsWordsAndNotOnlyItsText() {
    Function<Double, JsonNode> flags =
        confidence -> {
          List<Object> words = new ArrayList<>();
          for (String word : List.of("no", "pleural", "effusion", "is", "seen")) {
            words.add(
                Map.of(
                    "word",
                    word,
                    "start",
                    words.size() * 0.4,
                    "end",
                    words.size() * 0.4 + 0.4,
                    "confidence",
                    word.equals("effusion") ? confidence : 1,
                    "fit",
                    word.equals("effusion") ? 3 * confidence - 7 : -4));
          }
          return ada.post("/api/flag", Map.of("words", words)).ok().get("flags");
        };

    assertThat(flags.apply(0.01).findValuesAsText("text")).contains("effusion");
    assertThat(flags.apply(1.0).findValuesAsText("text")).doesNotContain("effusion");
  }
}
