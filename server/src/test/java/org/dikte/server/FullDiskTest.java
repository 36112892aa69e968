package org.dikte.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A database that may not grow stands in for the disk. */
class FullDiskTest {
  @TempDir Path data;

  @Test
  void aSaveAndASigningAreRefusedWholeAndWorkOnceThereIsRoom() throws Exception {
    try (TestServer server = TestServer.start(data)) {
      TestClient ada = server.client("ada");
      String report = ada.draft("Old. ".repeat(2000));
      JsonNode before = ada.get(report).ok();
      Object change = Map.of("revision", 1, "document", Map.of("text", "New. ".repeat(9000)));

      try (AutoCloseable full = server.fillDatabase()) {
        assertThat(ada.put(report, change).refusal()).isEqualTo("507 disk-full");
        assertThat(ada.sign(report, "final").refusal()).isEqualTo("507 disk-full");
        assertThat(ada.get(report).ok()).isEqualTo(before);
        assertThat(ada.get(report + "/versions").ok()).isEmpty();
        assertThat(server.log()).hasSize(2).allMatch(line -> line.endsWith("the disk is full"));
      }

      ada.put(report, change).ok();
      assertThat(ada.sign(report, "final").ok().at("/document/text").asText()).startsWith("New.");
    }
  }
}
