package org.dikte.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import javax.sound.sampled.AudioSystem;
import org.dikte.recognizer.Model;
import org.dikte.server.audio.UploadedAudio;
import org.dikte.server.http.Uploads;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AudioTest {
  @TempDir Path data;

  @Test
  void aRecordingIsRecognisedLearnedUndoneAndDeletedOnTime() throws Exception {
    try (TestServer server = TestServer.start(data)) {
      TestClient ada = server.client("ada");
      String report = ada.draft("");
      JsonNode phrase = ada.post(report + "/takes", Samples.chest()).ok();
      assertThat(phrase.get("text").asText()).isEqualTo(Samples.CHEST_TEXT);
      assertThat(ada.get(report + "/takes").ok().at("/0/phrases/0")).isEqualTo(phrase);
      ada.put(
              report,
              Map.of(
                  "revision",
                  1,
                  "document",
                  Map.of("text", phrase.get("text"), "words", phrase.get("words"))))
          .ok();
      ada.sign(report, "final").ok();
      Model shared = model(server);
      assertThat(learning(ada).get("waiting").asInt()).isOne();

      // A word that is added by voice goes before the run, which starts again after it.
      int start = Samples.CHEST_TEXT.indexOf("nodule");
      JsonNode nodule =
          phrase
              .get("words")
              .valueStream()
              .filter(word -> word.get("start").asInt() == start)
              .findFirst()
              .orElseThrow();
      String range =
          "?start="
              + (nodule.get("startMillis").asInt() - 50)
              + "&end="
              + (nodule.get("endMillis").asInt() + 50);
      byte[] clip =
          ada.get(report + "/takes/" + phrase.get("take").asText() + "/audio" + range).bytes();
      ada.post("/api/learning/run", "").ok();
      Samples.postForm(ada, "/api/learning/words", "word", "Nojool", "audio", clip).ok();
      Samples.await(
          () ->
              learning(ada).get("waiting").asInt() == 0
                  && !learning(ada).get("running").asBoolean());

      assertThat(learning(ada).findValuesAsText("outcome"))
          .containsExactlyInAnyOrder("learned", "word-added");
      assertThat(model(server)).isNotSameAs(shared).isSameAs(model(server));
      assertThat(server.workstation().speakers().of(server.user("bora")).model()).isSameAs(shared);

      ada.delete("/api/learning/words/nojool").ok();
      assertThat(learning(ada).get("words").findValuesAsText("word")).doesNotContain("nojool");
      ada.post("/api/learning/undo", "").ok();
      assertThat(learning(ada).get("words").findValuesAsText("word")).contains("nojool");
      assertThat(ada.post("/api/learning/undo", "").refusal()).isEqualTo("409 nothing-to-undo");
      assertThat(Samples.files(data, ".audio")).hasSize(1);
      assertThat(server.log()).isEmpty();
    }
    assertThatAMonthLaterOnlyWhatWasLearnedIsLeft();
  }

  private void assertThatAMonthLaterOnlyWhatWasLearnedIsLeft() throws Exception {
    try (TestServer server = TestServer.start(ServerOptions.local(data, 0), Duration.ofDays(31))) {
      Samples.await(
          () -> Samples.files(data, ".pcm").isEmpty() && Samples.files(data, ".audio").isEmpty());

      TestClient ada = server.client("ada");
      assertThat(learning(ada).get("words")).isNotEmpty();
      ada.delete("/api/learning").ok();
      assertThat(Samples.files(data, ".lesson")).isEmpty();
      assertThat(learning(ada).get("runs")).isEmpty();
    }
  }

  @Test
  void anEnrolmentIsLearnedAndItsAudioCanBeDeleted() throws Exception {
    try (TestServer server = TestServer.start(data)) {
      TestClient ada = server.client("ada");
      String path = "/api/learning/enrolment";
      assertThat(ada.get(path).ok().get("sentences")).hasSize(12);
      assertThat(Samples.postForm(ada, path, "text", "No audio.").refusal())
          .isEqualTo("400 invalid");
      assertThat(Samples.postForm(ada, path, "text", "Noise.", "audio", new byte[99]).refusal())
          .isEqualTo("422 unusable-input");
      assertThat(
              ada.with("Content-Type", "multipart/form-data; boundary=x")
                  .post(path, "--x\r\n?")
                  .refusal())
          .isEqualTo("400 invalid");

      Samples.postForm(ada, path, "text", Samples.CHEST_TEXT, "audio", Samples.chest()).ok();
      Samples.await(() -> !learning(ada).get("running").asBoolean());

      assertThat(learning(ada).at("/runs/0/outcome").asText()).isEqualTo("learned");
      assertThat(Samples.files(data, ".audio")).hasSize(1);
      ada.delete("/api/audio").ok();
      assertThat(Samples.files(data, ".audio")).isEmpty();
      assertThat(data.resolve("temporary")).isEmptyDirectory();
    }
  }

  @Test
  void playsJustTheRangeAskedForUntilTheAudioIsDeleted() throws Exception {
    try (TestServer server = TestServer.start(data)) {
      TestClient ada = server.client("ada");
      String report = ada.draft("Normal study.");
      Samples.addTake(server, "ada", report);
      String audio = report + "/takes/take-0001/audio";

      byte[] wav = ada.get(audio + "?start=250&end=500").bytes();

      byte[] samples =
          AudioSystem.getAudioInputStream(new ByteArrayInputStream(wav)).readAllBytes();
      assertThat(samples).hasSize(4000);
      assertThat(ByteBuffer.wrap(samples).order(ByteOrder.LITTLE_ENDIAN).getShort())
          .isEqualTo((short) 2000);
      assertThat(ada.get(audio + "?start=900&end=99999").bytes()).hasSize(44 + 1600);
      assertThat(ada.get(audio + "?start=5000&end=10").bytes()).hasSize(44);
      server.workstation().takes().deleteAudioBefore(Instant.now().minus(Duration.ofDays(1)));
      assertThat(ada.get(audio).status()).isEqualTo(200);

      ada.put("/api/settings", Map.of("learn", false)).ok();
      ada.sign(report, "final").ok();
      assertThat(learning(ada).get("waiting").asInt()).isZero();
      ada.delete(report + "/audio").ok();
      assertThat(ada.get(audio).refusal()).isEqualTo("410 audio-deleted");
    }
  }

  @Test
  void anUploadThatCannotBeUsedLeavesNothing() throws IOException {
    try (TestServer server = TestServer.start(data)) {
      TestClient ada = server.client("ada");
      String report = ada.draft("");

      TestClient.Answer answer = ada.post(report + "/takes", "This is a letter, not a recording.");

      assertThat(answer.refusal()).isEqualTo("422 unusable-input");
      assertThat(answer.text()).doesNotContain(data.getFileName().toString());
      Uploads small = new Uploads(data.resolve("temporary"), 10);
      assertThatThrownBy(() -> small.save(new ByteArrayInputStream(new byte[11])))
          .hasMessageContaining("may have up to");
      Path chest = Files.write(data.resolve("chest.wav"), Samples.chest());
      assertThatThrownBy(() -> UploadedAudio.requireAtMost(Duration.ofSeconds(5), chest))
          .hasMessageContaining("may last up to");
      assertThat(ada.get(report + "/takes").ok()).isEmpty();
      assertThat(data.resolve("temporary")).isEmptyDirectory();
    }
  }

  private static JsonNode learning(TestClient client) {
    return client.get("/api/learning").ok();
  }

  private static Model model(TestServer server) throws IOException {
    return server.workstation().speakers().of(server.user("ada")).model();
  }
}
