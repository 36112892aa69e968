package org.dikte.server.compat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.dikte.server.TestServer;
import org.dikte.server.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** The variable names a Python that has {@code src/test/python/requirements.txt} installed. */
@EnabledIfEnvironmentVariable(named = "DIKTE_TEST_PYTHON", matches = ".+")
class RealClientsTest {
  @TempDir Path data;

  @Test
  void theOpenAiAndWebsocketsPackagesGetTheirResults() throws Exception {
    Path script = Path.of(System.getProperty("dikte.root"), "server/src/test/python/clients.py");
    try (TestServer server = TestServer.start(data)) {
      ProcessBuilder command =
          new ProcessBuilder(
              System.getenv("DIKTE_TEST_PYTHON"),
              script.toString(),
              server.address().toString(),
              server.client("ada").token(),
              Wire.CHEST.toString());
      command.environment().put("no_proxy", server.address().getHost());
      Process python = command.redirectErrorStream(true).start();
      String printed = new String(python.getInputStream().readAllBytes(), UTF_8);

      assertThat(python.waitFor()).as(printed).isZero();
      assertThat(printed)
          .contains(
              "models: dikte",
              "json: 'FINDINGS: There is a 6 mm nodule",
              "|6 mm|nodule|",
              "events: transcript.text.delta transcript.text.done",
              "refusal: wrong-credential",
              "there is a six millimeter nodule");
    }
  }
}
