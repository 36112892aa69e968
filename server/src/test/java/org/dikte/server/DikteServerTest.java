package org.dikte.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DikteServerTest {
  @TempDir Path data;

  @Test
  void theFirstLinkSignsInAndADraftOutlastsARestart() throws IOException {
    String report;
    try (TestServer server = TestServer.start(data)) {
      assertThat(server.stranger().get("/api/reports").refusal()).isEqualTo("401 no-credential");
      String token = server.server().link().orElseThrow().getFragment().replace("token=", "");
      String cookie =
          server.stranger().post("/api/session", Map.of("token", token)).header("Set-Cookie");
      TestClient browser =
          server
              .stranger()
              .with("Cookie", cookie.replaceFirst(";.*", ""))
              .with("Origin", server.address().toString());
      report = browser.draft("Işık yok.");
      assertThat(browser.get("/api/reports?q=ISIK").ok().get("total").asInt()).isOne();
      assertThat(browser.put("/api/settings", Map.of("style", "disk = disc")).status())
          .isEqualTo(200);
      assertThat(browser.sign(report, "final").ok().get("signedBy").asText()).isEqualTo("owner");
      assertThat(server.log()).isEmpty();
    }
    try (TestServer server = TestServer.start(data)) {
      assertThat(server.client("owner").get(report).ok().at("/document/text").asText())
          .isEqualTo("Işık yok.");
    }
  }
}
