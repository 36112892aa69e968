package org.dikte.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.dikte.app.Run;
import org.dikte.server.DikteServer;
import org.dikte.server.ServerOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdministrationCommandsTest {
  @TempDir Path folder;

  @Test
  void accountsAreManagedWhileTheServerRuns() throws Exception {
    Path data = folder.resolve("data");
    try (DikteServer server = DikteServer.start(ServerOptions.local(data, 0), line -> {})) {
      Run added = Run.dikte("user", "add", "Ada", "--display-name", "=Dr Işık", "--data", data);
      assertThat(added.out()).startsWith(server.address() + "/#token=");
      assertThat(Run.dikte("user", "add", "ADA", "--data", data).err()).contains("already a user");
      String token =
          Run.dikte("user", "token", "ada", "--label", "=1+1;\"x\"", "--data", data).out().strip();
      assertThat(status(server, token)).isEqualTo(200);

      assertThat(
              Run.withInput("short\n", "user", "reset", "ada", "--password-stdin", "--data", data)
                  .status())
          .isOne();
      assertThat(status(server, token)).isEqualTo(200);
      Run.dikte("user", "remove", "ada", "--data", data);
      assertThat(status(server, token)).isEqualTo(401);
      assertThat(Run.dikte("user", "link", "ada", "--data", data).err()).contains("was removed");
      assertThat(Run.dikte("user", "list", "--data", data).out())
          .isEqualTo("owner\tno password\towner\nada\tremoved\t=Dr Işık\n");

      String link = Run.dikte("user", "reset", "ada", "--data", data).out().strip();
      assertThat(status(server, link.replaceFirst(".*=", ""))).isEqualTo(200);
      assertThat(Run.dikte("backup", "--data", data, "--out", folder.resolve("copy")).status())
          .isZero();
    }
    assertThat(Run.dikte("audit", "--data", folder.resolve("copy")).out())
        .contains("\"ada\",\"account-removed\"", "\"'=1+1;\"\"x\"\"\"");
    assertThat(Run.dikte("audit", "--data", data, "--since", "9999-01-01").out()).hasLineCount(1);
  }

  @Test
  void aMistakeIsNamedAndMakesNoFolder() {
    Path data = folder.resolve("typo");

    assertThat(Run.dikte("user", "list", "--data", data).err())
        .contains("no server has kept its data here");
    assertThat(Run.dikte("serve", "--proxy", "--data", data).err()).contains("--url");
    assertThat(Run.dikte("serve", "--audio-days", "0", "--data", data).status()).isEqualTo(2);
    assertThat(data).doesNotExist();
  }

  private static int status(DikteServer server, String token) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(server.address().resolve("/api/reports"))
            .header("Authorization", "Bearer " + token)
            .build();
    return HttpClient.newHttpClient()
        .send(request, HttpResponse.BodyHandlers.discarding())
        .statusCode();
  }
}
