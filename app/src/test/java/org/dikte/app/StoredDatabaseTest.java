package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.dikte.recognizer.ModelFolder;
import org.dikte.server.DikteServer;
import org.dikte.server.Limits;
import org.dikte.server.ServerOptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The data folder of an earlier release's server opens whole, and so does a backup of it. */
class StoredDatabaseTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient CLIENT = HttpClient.newHttpClient();
  private static final String REPORT = "967082ef13fce30ea6b3bac686d2b9fe";
  private static final String TAKE = "d9af834e7bf4b709642e5024cbb22407";

  @TempDir Path folder;
  private Path data;
  private JsonNode answers;
  private byte[] samples;

  @BeforeEach
  void unpack() throws IOException {
    StoredData.unpack(folder);
    data = folder.resolve("server");
    answers = JSON.readTree(folder.resolve("answers.json").toFile());
    samples = Files.readAllBytes(data.resolve("audio/" + REPORT + "/1.pcm"));
  }

  @Test
  void theServerAnswersAsTheOldOneDid() throws Exception {
    assertIsWhole();
  }

  @Test
  void aBackupThatWasTakenWhileItRanIsRestoredAfterTheDataIsLost() throws Exception {
    Path backup = folder.resolve("backup");
    DikteServer running = start();
    try (running) {
      assertThat(Run.dikte("backup", "--data", data, "--out", backup).status()).isZero();
    }
    PathUtils.deleteDirectory(data);

    PathUtils.copyDirectory(backup, data);

    // A backup has the profile in use, and not the one before it.
    ((ObjectNode) answers.get("/api/learning")).put("canUndo", false);
    assertIsWhole();
  }

  private void assertIsWhole() throws Exception {
    try (DikteServer server = start()) {
      assertThat(answers).hasSize(11);
      for (Map.Entry<String, JsonNode> old : answers.properties()) {
        assertHolds(JSON.readTree(get(server, old.getKey())), old.getValue(), old.getKey());
      }
      assertThat(JSON.readTree(get(server, "/api/templates")).at("/0/source").asText())
          .isEqualTo("FINDINGS: [Bones: No fracture.]\n\nIMPRESSION: [Impression*]");
      byte[] wav = get(server, "/api/reports/" + REPORT + "/takes/" + TAKE + "/audio");
      assertThat(Arrays.copyOfRange(wav, wav.length - samples.length, wav.length))
          .isEqualTo(samples);
      assertThat(signIn(server, "fixture password")).isEqualTo(200);
    }
    assertThat(heardWithTheProfile()).isEqualTo(new Run(0, Clip.SENTENCE.said + "\n", ""));
    assertThat(Run.dikte("user", "list", "--data", data).out())
        .contains("ada\tpassword\tDr Işık", "gone\tremoved");
    assertThat(Run.dikte("audit", "--data", data).out())
        .contains("\"2027-01-02T15:14:24.834Z\",\"ada\",\"sign\",\"" + REPORT + "\",\"A1001\"");
  }

  private Run heardWithTheProfile() throws IOException {
    return Run.dikte(
        "transcribe",
        "--format=spoken",
        "--model=" + folder.resolve("model"),
        "--profile=" + data.resolve("profiles/2-en/1"),
        Clip.SENTENCE.copyTo(folder));
  }

  /** A later release may add properties, but not drop or change any. */
  private static void assertHolds(JsonNode now, JsonNode old, String place) {
    if (old.isObject()) {
      old.properties()
          .forEach(p -> assertHolds(now.path(p.getKey()), p.getValue(), place + " " + p.getKey()));
    } else if (old.isArray()) {
      assertThat(now.isArray() ? now.size() : -1).as(place).isEqualTo(old.size());
      for (int i = 0; i < old.size(); i++) {
        assertHolds(now.get(i), old.get(i), place + " " + i);
      }
    } else {
      assertThat((Object) now).as(place).isEqualTo(old);
    }
  }

  /** The stored audio must not expire, however late this test is run. */
  private DikteServer start() throws IOException {
    ServerOptions usual = ServerOptions.local(data, 0);
    Limits limits =
        new Limits(
            Limits.DEFAULT.uploadBytes(), Limits.DEFAULT.idleTime(), Duration.ofDays(36_500));
    return DikteServer.start(
        new ServerOptions(
            data,
            usual.address(),
            ModelFolder.open(folder.resolve("model")),
            usual.networks(),
            limits,
            usual.streams(),
            usual.hl7()),
        line -> {});
  }

  private byte[] get(DikteServer server, String path) throws Exception {
    String token = Files.readString(folder.resolve("token.txt")).strip();
    HttpResponse<byte[]> answer =
        CLIENT.send(
            HttpRequest.newBuilder(server.address().resolve(path))
                .header("Authorization", "Bearer " + token)
                .build(),
            BodyHandlers.ofByteArray());
    assertThat(answer.statusCode()).as(path).isEqualTo(200);
    return answer.body();
  }

  private static int signIn(DikteServer server, String password) throws Exception {
    String body = JSON.writeValueAsString(Map.of("name", "ada", "password", password));
    return CLIENT
        .send(
            HttpRequest.newBuilder(server.address().resolve("/api/session"))
                .header("Origin", server.address().toString())
                .POST(BodyPublishers.ofString(body))
                .build(),
            BodyHandlers.discarding())
        .statusCode();
  }
}
