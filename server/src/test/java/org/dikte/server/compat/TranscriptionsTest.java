package org.dikte.server.compat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dikte.server.TestClient;
import org.dikte.server.TestServer;
import org.dikte.server.Wire;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranscriptionsTest {
  private static final String PATH = "/v1/audio/transcriptions";

  private static TestServer server;
  private static TestClient client;
  private static byte[] chest;

  @BeforeAll
  static void start(@TempDir Path data) throws IOException {
    server = TestServer.start(data);
    client = server.client("ada");
    chest = Files.readAllBytes(Wire.CHEST);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  /** Each field is NAME=VALUE. */
  private static TestClient.Answer post(byte[] audio, String... fields) {
    String part = "--cut\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n";
    ByteArrayOutputStream form = new ByteArrayOutputStream();
    for (String field : fields) {
      String[] sides = field.split("=", 2);
      form.writeBytes((part.formatted(sides[0], "") + sides[1] + "\r\n").getBytes(UTF_8));
    }
    form.writeBytes(part.formatted("file", "; filename=\"a.wav\"").getBytes(UTF_8));
    form.writeBytes(audio);
    form.writeBytes("\r\n--cut--\r\n".getBytes(UTF_8));
    return client
        .with("Content-Type", "multipart/form-data; boundary=cut")
        .post(PATH, form.toByteArray());
  }

  @Test
  void givesTheWrittenReportInEachFormat() {
    String text = post(chest, "model=whisper-1", "language=en-US").ok().get("text").asText();
    assertThat(text).startsWith("FINDINGS: There is a 6 mm nodule");
    assertThat(post(chest, "response_format=text", "prompt=CT chest").text())
        .isEqualTo(text + "\n");
    assertThat(post(chest, "response_format=srt").text()).startsWith("1\n00:00:0");
    assertThat(post(chest, "response_format=vtt").text()).startsWith("WEBVTT").contains("nodule");
  }

  @Test
  void givesTimesOfSegmentsAndWords() throws IOException {
    JsonNode answer =
        post(
                chest,
                "response_format=verbose_json",
                "timestamp_granularities[]=word",
                "timestamp_granularities[]=segment")
            .ok();
    assertThat(answer.get("language").asText()).isEqualTo("english");
    assertThat(answer.get("duration").asDouble())
        .isCloseTo(Wire.chest().length / 32e3, within(0.01));
    assertThat(answer.get("words").findValuesAsText("word")).contains("6 mm").doesNotContain(".");
    assertThat(answer.get("words").findValues("start").stream().map(JsonNode::asDouble)).isSorted();
    assertThat(answer.get("segments").findValuesAsText("text"))
        .last()
        .asString()
        .endsWith("months.");
    assertThat(answer.at("/segments/0/avg_logprob").asDouble()).isBetween(-0.5, 0.0);
  }

  @Test
  void refusesInTheShapeThatClientsRead() {
    assertThat(post(chest, "language=xx").json().at("/error/param").asText()).isEqualTo("language");
    assertThat(post(chest, "response_format=doc").refusal()).isEqualTo("400 invalid");
    assertThat(post("not audio".getBytes(UTF_8)).refusal()).isEqualTo("422 unusable-input");
    assertThat(client.post(PATH, "{}").json().at("/error/param").asText()).isEqualTo("file");
    JsonNode error = server.stranger().get("/v1/models").json().get("error");
    assertThat(error.get("type").asText()).isEqualTo("invalid_request_error");
    assertThat(error.get("param").isNull()).isTrue();
    assertThat(error.get("code").asText()).isEqualTo("no-credential");
  }
}
