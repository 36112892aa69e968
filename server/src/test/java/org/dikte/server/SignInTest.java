package org.dikte.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.http.Address;
import org.dikte.server.http.WebServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SignInTest {
  private TestServer server;

  @BeforeAll
  void start(@TempDir Path data) throws IOException {
    server = TestServer.start(data);
    server.freeze();
  }

  @AfterAll
  void stop() {
    server.close();
  }

  @Test
  void aPasswordEndsLinksAndOtherSessionsAndGuessingIsSlowed() throws IOException {
    String link =
        server
            .workstation()
            .credentials()
            .issue(server.user("ilk"), Credentials.Kind.LINK, "")
            .token();
    TestClient here = Samples.browser(server, "ilk");
    TestClient elsewhere = Samples.browser(server, "ilk");
    assertThat(here.put("/api/password", Map.of("password", "short")).refusal())
        .isEqualTo("400 invalid");

    here.put("/api/password", Map.of("password", "şifre uzun olsun")).ok();

    assertThat(here.get("/api/session").ok().get("hasPassword").asBoolean()).isTrue();
    assertThat(elsewhere.get("/api/session").status()).isEqualTo(401);
    assertThat(server.stranger().post("/api/session", Map.of("token", link)).status())
        .isEqualTo(401);
    assertThat(
            here.put("/api/password", Map.of("current", "wrong", "password", "another password"))
                .refusal())
        .isEqualTo("403 wrong-password");
    for (int i = 0; i < 4; i++) {
      assertThat(signIn("ilk", "").refusal()).isEqualTo("401 wrong-credential");
    }

    TestClient.Answer throttled = signIn("ILK", "şifre uzun olsun");
    assertThat(throttled.refusal()).isEqualTo("429 too-many-attempts");
    assertThat(throttled.header("Retry-After")).isNotEmpty();

    server.advance(Duration.ofSeconds(31));
    TestClient.Answer accepted = signIn("İLK", "s\u0327ifre uzun olsun");
    assertThat(accepted.header("Set-Cookie")).contains("HttpOnly", "SameSite=Strict");
    Samples.browser(server, accepted).get("/api/reports").ok();
  }

  @Test
  void aSessionEndsWhenIdleThoughThePagePolls() throws IOException {
    TestClient working = Samples.browser(server, "ada");
    TestClient polling = Samples.browser(server, "ada").with("Dikte-Background", "1");
    TestClient program = server.client("ada");

    server.advance(Duration.ofMinutes(20));
    working.get("/api/session").ok();
    polling.get("/api/session").ok();
    server.advance(Duration.ofMinutes(20));

    working.get("/api/session").ok();
    assertThat(polling.get("/api/session").refusal()).isEqualTo("401 wrong-credential");
    working.delete("/api/session").ok();
    assertThat(working.get("/api/session").status()).isEqualTo(401);
    String link =
        server
            .workstation()
            .credentials()
            .issue(server.user("ada"), Credentials.Kind.LINK, "")
            .token();
    server.advance(Duration.ofHours(25));
    assertThat(server.stranger().post("/api/session", Map.of("token", link)).status())
        .isEqualTo(401);
    program.get("/api/session").ok();
  }

  @Test
  void aCookieCountsOnlyFromTheServersOwnPage() throws IOException {
    TestClient cookieAlone =
        server.stranger().with("Cookie", Samples.browser(server, "ada").headers().get("Cookie"));

    TestClient.Answer read = cookieAlone.get("/api/reports");

    assertThat(read.status()).isEqualTo(200);
    assertThat(read.header("Cache-Control")).isEqualTo("no-store");
    assertThat(read.header("Content-Security-Policy"))
        .contains("default-src 'self'", "frame-ancestors 'none'");
    assertThat(cookieAlone.post("/api/reports", "{}").refusal()).isEqualTo("403 wrong-origin");
    assertThat(cookieAlone.with("Origin", "null").post("/api/reports", "{}").refusal())
        .isEqualTo("403 wrong-origin");
    assertThat(cookieAlone.with("Sec-Fetch-Site", "same-site").get("/api/reports").refusal())
        .isEqualTo("403 wrong-origin");
    assertThat(server.stranger().get("/api/reports?token=" + server.client("ada").token()).status())
        .isEqualTo(401);
  }

  @Test
  void anotherHostNameIsRefusedOnSocketsToo() throws IOException {
    String bearer = "Authorization: Bearer " + server.client("ada").token();
    String upgrade =
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            + bearer;

    assertThat(statusLine("/api/reports", "localhost:9", bearer)).contains("200");
    for (String host : List.of("rebound.invalid", "127.0.0.1.rebound.invalid")) {
      assertThat(statusLine("/api/reports", host, bearer)).contains("403");
      assertThat(statusLine("/", host, bearer)).contains("403");
    }
    for (WebServer.Route route : server.server().routes()) {
      if (route.method().equals("WS")) {
        String path = route.path().replaceAll("[{}]", "");
        assertThat(statusLine(path, "localhost", upgrade)).contains("101");
        assertThat(statusLine(path, "rebound.invalid", upgrade)).contains("403");
      }
    }
  }

  @Test
  void aRevokedTokenAndARemovedUserAreShutOutAtOnce() throws IOException {
    TestClient browser = Samples.browser(server, "bora");
    JsonNode made = browser.post("/api/tokens", Map.of("label", "viewer")).ok();
    TestClient viewer =
        server.stranger().with("Authorization", "Bearer " + made.get("token").asText());
    viewer.get("/api/reports").ok();
    assertThat(browser.get("/api/tokens").text()).contains("viewer").doesNotContain(viewer.token());

    browser.delete("/api/tokens/" + made.get("id")).ok();
    assertThat(viewer.get("/api/reports").status()).isEqualTo(401);

    server.workstation().accounts().remove(server.user("bora"));
    assertThat(browser.get("/api/reports").status()).isEqualTo(401);
  }

  private TestClient.Answer signIn(String name, String password) {
    return server.stranger().post("/api/session", Map.of("name", name, "password", password));
  }

  /** The JDK's client will not send a Host header of our choosing. */
  private String statusLine(String path, String host, String headers) throws IOException {
    try (Socket socket = new Socket(Address.LOOPBACK, server.address().getPort())) {
      String request = "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\n" + headers + "\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
  }
}
