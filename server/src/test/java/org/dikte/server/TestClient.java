package org.dikte.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.dikte.server.http.Json;

/**
 * Calls a server with fixed headers. A body is bytes, a string as it is, or anything else as JSON.
 */
public record TestClient(URI address, Map<String, String> headers) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public record Answer(HttpResponse<byte[]> response) {
    public int status() {
      return response.statusCode();
    }

    public byte[] bytes() {
      return response.body();
    }

    public String text() {
      return new String(bytes(), UTF_8);
    }

    public String header(String name) {
      return response.headers().firstValue(name).orElse("");
    }

    public JsonNode json() {
      return bytes().length == 0 ? Json.MAPPER.missingNode() : Json.parse(text(), JsonNode.class);
    }

    /** The body of an answer that must be a success. */
    public JsonNode ok() {
      assertThat(status()).as(text()).isBetween(200, 299);
      return json();
    }

    /** Such as "409 stale-revision". */
    public String refusal() {
      JsonNode error = json().path("error");
      return status() + " " + (error.isObject() ? error.path("code") : error).asText();
    }
  }

  public String token() {
    return headers.get("Authorization").substring("Bearer ".length());
  }

  public TestClient with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new TestClient(address, more);
  }

  public Answer get(String path) {
    return send("GET", path, "");
  }

  public Answer post(String path, Object body) {
    return send("POST", path, body);
  }

  public Answer put(String path, Object body) {
    return send("PUT", path, body);
  }

  public Answer delete(String path) {
    return send("DELETE", path, "");
  }

  public Answer send(String method, String path, Object body) {
    byte[] bytes =
        body instanceof byte[] raw
            ? raw
            : (body instanceof String text ? text : Json.write(body)).getBytes(UTF_8);
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path));
    headers.forEach(request::header);
    request.method(method, HttpRequest.BodyPublishers.ofByteArray(bytes));
    return new Answer(
        HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray()).join());
  }

  /** Opens a WebSocket. If the upgrade is refused, the future fails. */
  public CompletableFuture<WebSocket> socket(String path, WebSocket.Listener listener) {
    WebSocket.Builder socket = HTTP.newWebSocketBuilder();
    headers.forEach(socket::header);
    return socket.buildAsync(
        URI.create(address.toString().replaceFirst("http", "ws") + path), listener);
  }

  /** Makes a draft, and returns its path. */
  public String draft(String text) {
    return "/api/reports/"
        + post("/api/reports", Map.of("document", Map.of("text", text))).ok().get("id").asText();
  }

  /** Signs the present revision of the report at a path, whatever the checks find. */
  public Answer sign(String report, String status) {
    JsonNode revision = get(report).ok().get("revision");
    return post(
        report + "/sign", Map.of("revision", revision, "status", status, "acknowledged", true));
  }
}
