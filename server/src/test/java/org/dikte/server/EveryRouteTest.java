package org.dikte.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.dikte.server.http.Json;
import org.dikte.server.http.WebServer.Route;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes the routes from the running server, so that a new one is tested without being listed. */
class EveryRouteTest {
  private static final String SECRET = "Zugzwang";
  private static final Set<Route> OPEN =
      Set.of(
          new Route("GET", "/health"),
          new Route("HEAD", "/health"),
          new Route("POST", "/api/session"));

  /** What a route needs to get as far as looking up what its path names. */
  private static final Map<String, Object> BODIES =
      Map.of(
          "/api/reports/{id}", Map.of("revision", 1, "document", Map.of("text", "Overwritten.")),
          "/api/reports/{id}/sign", Map.of("revision", 1, "status", "final", "acknowledged", true),
          "/api/templates/{id}", Map.of("name", "Overwritten", "source", "Overwritten."),
          "/api/open", Map.of("accession", "A1"),
          "/api/settings", Map.of("style", ""));

  @TempDir Path data;
  private TestServer server;
  private TestClient ada;
  private String report;
  private String template;
  private String token;

  @BeforeEach
  void giveAdaOneOfEverything() throws IOException {
    server = TestServer.start(data);
    ada = server.client("ada");
    Map<String, String> exam =
        Map.of("accession", "A1", "patientId", SECRET, "patientName", SECRET);
    report =
        ada.post("/api/reports", Map.of("exam", exam, "document", Map.of("text", SECRET)))
            .ok()
            .get("id")
            .asText();
    server
        .workstation()
        .takes()
        .addPhrase(Samples.addTake(server, "ada", report), Map.of("text", SECRET));
    template =
        ada.post("/api/templates", Map.of("name", SECRET, "source", SECRET))
            .ok()
            .get("id")
            .asText();
    token = ada.post("/api/tokens", Map.of("label", SECRET)).ok().get("id").asText();
    ada.put("/api/settings", Map.of("page", Map.of("note", SECRET))).ok();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void noRouteAnswersWithoutACredentialOrToAnotherSite() throws IOException {
    TestClient foreignPage = Samples.browser(server, "ada").with("Origin", "http://127.0.0.1:1");
    TestClient guesser = server.stranger().with("Authorization", "Bearer dikte_0");
    assertThat(routes())
        .hasSizeGreaterThan(40)
        .containsAll(OPEN)
        .contains(new Route("HEAD", "/api/reports"));

    for (Route route : routes()) {
      assertThat(status(foreignPage, route)).as("%s from another origin", route).isEqualTo(403);
      if (!OPEN.contains(route)) {
        assertThat(status(server.stranger(), route)).as("%s with nothing", route).isEqualTo(401);
        assertThat(status(guesser, route)).as("%s with a wrong token", route).isEqualTo(401);
      }
    }
  }

  @Test
  void noRouteShowsOrChangesWhatIsAnotherUsers() throws Exception {
    Samples.postForm(ada, "/api/learning/words", "word", SECRET).ok();
    List<String> before = allThatAdaHas();

    for (Route route : routes()) {
      TestClient bora = server.client("bora");
      if (route.method().equals("WS")) {
        if (namesAdas(route)) {
          assertThat(firstAnswer(bora, route)).as("%s", route).contains("\"no-report\"");
          assertThat(firstAnswer(ada, route)).as("%s for its owner", route).contains("\"ready\"");
        }
        continue;
      }
      TestClient.Answer answer = call(bora, route);
      assertThat(answer.text())
          .as("%s", route)
          .doesNotContainIgnoringCase(SECRET)
          .doesNotContain(report);
      assertThat(answer.status()).as("%s", route).isLessThan(500);
      if (namesAdas(route)) {
        assertThat(answer.refusal())
            .as("%s", route)
            .isEqualTo(route.method().equals("HEAD") ? "404 " : "404 not-found");
      }
    }

    assertThat(allThatAdaHas()).isEqualTo(before);
    assertThat(server.log()).noneMatch(line -> line.contains(SECRET) || line.contains("failed"));
    // The same calls do find something for Ada. Deletions come last, the report's at the very end.
    Comparator<Route> order =
        Comparator.comparing((Route route) -> route.method().equals("DELETE"))
            .thenComparing(route -> -route.path().length());
    for (Route route : routes().stream().filter(this::namesAdas).sorted(order).toList()) {
      if (!route.method().equals("WS")) {
        assertThat(call(ada, route).status()).as("%s for its owner", route).isNotIn(404, 500);
      }
    }
  }

  private List<Route> routes() {
    return server.server().routes();
  }

  /** Orders are the only things with a name that all users share. */
  private boolean namesAdas(Route route) {
    return route.path().contains("{") && !route.path().startsWith("/api/orders/");
  }

  private String path(Route route) {
    String path =
        route
            .path()
            .replaceFirst("^/api/reports/\\{\\w+}", "/api/reports/" + report)
            .replace("/api/templates/{id}", "/api/templates/" + template)
            .replace("/api/tokens/{id}", "/api/tokens/" + token)
            .replace("{take}", "take-0001")
            .replace("{format}", "text")
            .replace("{word}", SECRET)
            .replace("{accession}", "A1");
    assertThat(path)
        .as("this test must give Ada a thing of each kind")
        .doesNotContain("{", "<", "*");
    return path + "?revision=1";
  }

  private TestClient.Answer call(TestClient client, Route route) {
    Object body =
        Set.of("GET", "HEAD", "DELETE").contains(route.method())
            ? ""
            : BODIES.getOrDefault(route.path(), "{}");
    return client.send(route.method(), path(route), body);
  }

  private int status(TestClient client, Route route) {
    if (!route.method().equals("WS")) {
      return call(client, route).status();
    }
    try {
      client.socket(path(route), new WebSocket.Listener() {}).join().abort();
      return 101;
    } catch (CompletionException e) {
      return ((WebSocketHandshakeException) e.getCause()).getResponse().statusCode();
    }
  }

  private String firstAnswer(TestClient client, Route route) throws Exception {
    CompletableFuture<String> answer = new CompletableFuture<>();
    WebSocket.Listener listener =
        new WebSocket.Listener() {
          @Override
          public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            answer.complete(text.toString());
            return null;
          }
        };
    WebSocket socket = client.socket(path(route), listener).join();
    socket.sendText(
        Json.write(Map.of("type", "start", "take", "take-0002", "sampleRate", 8000)), true);
    try {
      return answer.get(5, TimeUnit.MINUTES);
    } finally {
      socket.abort();
    }
  }

  private List<String> allThatAdaHas() {
    String own = "/api/reports/" + report;
    return Stream.of(
            own,
            own + "/takes/take-0001/audio",
            "/api/reports",
            "/api/templates",
            "/api/settings",
            "/api/learning",
            "/api/session")
        .map(path -> ada.get(path).status() + ada.get(path).text())
        .toList();
  }
}
