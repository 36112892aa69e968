package org.dikte.server.compat;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ArrayUtils;
import org.dikte.server.TestClient;
import org.dikte.server.TestServer;
import org.dikte.server.Wire;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VoskTest {
  private static TestServer server;
  private static TestClient client;

  @BeforeAll
  static void start(@TempDir Path data) throws IOException {
    server = TestServer.start(data);
    client = server.client("ada");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static Wire open(String config) {
    return new Wire(server.stranger(), "/vosk?token=" + client.token())
        .send("{\"config\": {" + config + "}}");
  }

  /** One answer for each message, which here ends in the middle of a sample. */
  private static List<JsonNode> say(Wire wire, byte[] audio, String end) {
    List<JsonNode> answers = new ArrayList<>();
    for (int at = 0; at < audio.length; at += 8001) {
      answers.add(wire.send(ArrayUtils.subarray(audio, at, at + 8001)).next());
    }
    answers.add(wire.send(end).next());
    return answers;
  }

  private static String text(List<JsonNode> answers) {
    return answers.stream()
        .map(answer -> answer.path("text").asText())
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"eof\":1}", "{\"eof\" : 1}"})
  void givesPartialsThenTimedWordsAndCloses(String eof) throws IOException {
    Wire wire = open("\"sample_rate\": 16000.0");
    List<JsonNode> answers = say(wire, Wire.chest(), eof);
    assertThat(answers)
        .anyMatch(answer -> answer.path("partial").asText().contains("six millimeter"));
    assertThat(text(answers)).contains("nodule in the right upper lobe", "twelve months");
    JsonNode word =
        answers.stream().filter(it -> it.has("result")).findFirst().get().at("/result/0");
    assertThat(word.get("word").asText()).isEqualTo("findings");
    assertThat(word.get("end").asDouble()).isBetween(word.get("start").asDouble(), 1.5);
    assertThat(word.get("conf").asDouble()).isBetween(0.5, 1.0);
    assertThat(wire.next().get("closed").asInt()).isEqualTo(1000);
  }

  @Test
  void takesTheRateOfAWavFileAndGoesOnAfterAReset() throws IOException {
    Wire wire = open("");
    assertThat(text(say(wire, Files.readAllBytes(Wire.CHEST), "{\"reset\":1}"))).contains("nodule");
    JsonNode again =
        say(wire, Wire.chest(), "{\"eof\":1}").stream()
            .filter(it -> it.has("result"))
            .findFirst()
            .get();
    assertThat(again.at("/result/0/start").asDouble())
        .isGreaterThan(Wire.chest().length / 32_000.0);
  }

  @Test
  void givesOrderedDistinctAlternatives() throws IOException {
    Wire wire = open("\"sample_rate\": \"16000\", \"max_alternatives\": 3, \"words\": 0");
    JsonNode result =
        say(wire, Wire.chest(), "{\"eof\":1}").stream()
            .filter(it -> it.has("alternatives"))
            .findFirst()
            .get();
    assertThat(result.findValuesAsText("text")).hasSizeBetween(2, 3).doesNotHaveDuplicates();
    assertThat(result.findValues("confidence").stream().map(it -> -it.asDouble()).toList())
        .isSorted();
    assertThat(result.findValues("result")).isEmpty();
  }

  @Test
  void aClosedListTakesItsOwnWordsAndRejectsOthers() throws IOException {
    String rate = "\"sample_rate\": 16000, \"phrase_list\": ";
    String said = text(say(open("\"sample_rate\": 16000"), Wire.chest(), "{\"eof\":1}"));
    assertThat(text(say(open(rate + "[\"" + said + "\", \"Left\"]"), Wire.chest(), "{\"eof\":1}")))
        .isEqualTo(said);
    assertThat(text(say(open(rate + "[\"yes\", \"left kidney\"]"), Wire.chest(), "{\"eof\":1}")))
        .isEmpty();
    assertThat(text(say(open(rate + "[\"yes\", \"[unk]\"]"), Wire.chest(), "{\"eof\":1}")))
        .matches("(\\[unk\\] ?)+");
  }

  @Test
  void noAudioIsNoText() {
    assertThat(open("").send("{\"eof\":1}").next().toString()).isEqualTo("{\"text\":\"\"}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\"sample_rate\": 3", "\"max_alternatives\": -1", "\"phrase_list\": [1]", ","})
  void refusesAFaultyConfig(String config) {
    Wire wire = open(config);
    assertThat(wire.next().get("error").asText()).isEqualTo("invalid");
    assertThat(wire.next().get("closed").asInt()).isEqualTo(1008);
  }

  @Test
  void namesAWordThatCannotBeSaid() {
    Wire wire = open("\"phrase_list\": [\"left 日本\"]").send(new byte[2]);
    assertThat(wire.next().get("message").asText()).contains("日本", "cannot be said");
  }
}
