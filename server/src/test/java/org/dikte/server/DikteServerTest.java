package org.dikte.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dikte.server.store.DataFolder;
import org.dikte.server.store.PrivateFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DikteServerTest {
  @TempDir Path folder;

  @Test
  void theFirstLinkSignsInAndADraftOutlastsARestart() throws IOException {
    Path data = folder.resolve("a ş?b#c%20");
    String report;
    String token;
    try (TestServer server = TestServer.start(data)) {
      token = server.server().link().orElseThrow().getFragment().replace("token=", "");
      report =
          Samples.browser(server, server.stranger().post("/api/session", Map.of("token", token)))
              .draft("Işık\0 😀");
      assertThatThrownBy(() -> TestServer.start(data))
          .hasMessageContaining("another server is using");
      ServerOptions samePort =
          ServerOptions.local(folder.resolve("second"), server.address().getPort());
      assertThatThrownBy(() -> TestServer.start(samePort))
          .hasMessageContaining("choose another with --port");
    }
    try (TestServer server = TestServer.start(data)) {
      TestClient owner = server.stranger().with("Authorization", "Bearer " + token);
      assertThat(owner.get(report).ok().at("/document/text").asText()).isEqualTo("Işık\0 😀");
      assertThat(owner.get("/metrics").text())
          .contains("dikte_requests_seconds_count", "dikte_disk_free_bytes")
          .doesNotContain(Samples.id(report));
    }
    assertThat(new String(Files.readAllBytes(data.resolve("dikte.db")), UTF_8))
        .contains("Işık")
        .doesNotContain(token);
  }

  @Test
  void refusesAFolderOfOtherFilesAndLeavesItAlone() throws IOException {
    Files.writeString(folder.resolve("thesis.txt"), "mine");

    assertThatThrownBy(() -> TestServer.start(folder)).hasMessageContaining("holds other files");
    assertThat(folder.toFile().list()).containsExactly("thesis.txt");
  }

  @Test
  void aBackupOfARunningServerIsAPrivateDataFolder() throws IOException {
    Path data = folder.resolve("data");
    Path copy = folder.resolve("copy");
    try (TestServer server = TestServer.start(data);
        Administration administration = new Administration(DataFolder.existing(data))) {
      String report = server.client("ada").draft("Normal study.");
      Samples.addTake(server, "ada", report);
      Samples.postForm(server.client("ada"), "/api/learning/words", "word", "quadrigloban").ok();

      administration.backUp(copy);

      assertThatThrownBy(() -> administration.backUp(copy))
          .hasMessageContaining("new or empty folder");
      try (TestServer restored = TestServer.start(copy)) {
        for (String path : List.of(report, report + "/takes/take-0001/audio")) {
          assertThat(restored.client("ada").get(path).bytes())
              .isEqualTo(server.client("ada").get(path).bytes());
        }
        assertThat(restored.client("ada").get("/api/learning").text()).contains("quadrigloban");
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        for (Path file :
            Stream.concat(PrivateFiles.below(data).stream(), PrivateFiles.below(copy).stream())
                .toList()) {
          assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
              .as("%s", file)
              .endsWith("------");
        }
      }
    }
  }

  @Test
  void aFailureIsLoggedWithoutWhatItQuotes() throws IOException {
    try (TestServer server = TestServer.start(folder)) {
      server
          .workstation()
          .signing()
          .onSigned(
              (user, report) -> {
                throw new IllegalStateException(report.document().text());
              });
      TestClient ada = server.client("ada");
      String report = ada.draft("Zugzwang.");

      TestClient.Answer answer = ada.sign(report, "final");

      assertThat(answer.refusal()).isEqualTo("500 failed");
      assertThat(answer.text() + server.log())
          .contains("POST /api/reports/{id}/sign failed", "IllegalStateException")
          .doesNotContain("Zugzwang", Samples.id(report), ada.token());
    }
  }
}
