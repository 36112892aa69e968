package org.dikte.benchmarks.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.dikte.server.http.Json;

/** One user's calls to a server. Each fails unless it is answered with success. */
public record Client(URI address, Account account) {
  // Callbacks run on the thread that reads, which saves the client time that the server needs.
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).executor(Runnable::run).build();
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final String BOUNDARY = "0f3c9d1e7b5a4c28";

  /** Makes a draft, and returns its path. */
  public String newReport() throws IOException, InterruptedException {
    Object exam = Map.of("description", "CT chest", "indication", "Cough");
    return path(json("POST", "/api/reports", Map.of("exam", exam)));
  }

  static String path(JsonNode report) {
    return "/api/reports/" + report.path("id").asText();
  }

  byte[] get(String path) throws IOException, InterruptedException {
    return send(request(path));
  }

  JsonNode json(String path) throws IOException, InterruptedException {
    return Json.MAPPER.readTree(get(path));
  }

  JsonNode json(String method, String path, Object body) throws IOException, InterruptedException {
    return Json.MAPPER.readTree(send(method, path, body));
  }

  /** Sends bytes as they are, and anything else as JSON. */
  byte[] send(String method, String path, Object body) throws IOException, InterruptedException {
    byte[] bytes = body instanceof byte[] raw ? raw : Json.write(body).getBytes(UTF_8);
    return send(request(path).method(method, HttpRequest.BodyPublishers.ofByteArray(bytes)));
  }

  /** Posts a multipart form, in which bytes are files. */
  byte[] post(String path, List<Map.Entry<String, Object>> form)
      throws IOException, InterruptedException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    for (Map.Entry<String, Object> part : form) {
      String file = part.getValue() instanceof byte[] ? "; filename=\"audio.wav\"" : "";
      String head = "Content-Disposition: form-data; name=\"" + part.getKey() + "\"" + file;
      body.writeBytes(("--" + BOUNDARY + "\r\n" + head + "\r\n\r\n").getBytes(UTF_8));
      body.writeBytes(
          part.getValue() instanceof byte[] raw ? raw : part.getValue().toString().getBytes(UTF_8));
      body.writeBytes("\r\n".getBytes(UTF_8));
    }
    body.writeBytes(("--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
    return send(
        request(path)
            .header("Content-Type", "multipart/form-data; boundary=" + BOUNDARY)
            .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray())));
  }

  WebSocket connect(String path, WebSocket.Listener listener) {
    URI socket = URI.create(address.resolve(path).toString().replaceFirst("http", "ws"));
    return HTTP.newWebSocketBuilder()
        .header("Authorization", "Bearer " + account.token())
        .buildAsync(socket, listener)
        .join();
  }

  /** Waits for what a socket is to bring. */
  static <T> T await(CompletableFuture<T> result) throws IOException {
    try {
      return result.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    } catch (CompletionException e) {
      throw new IOException("a stream failed: " + e.getCause(), e);
    }
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(address.resolve(path))
        .timeout(PATIENCE)
        .header("Authorization", "Bearer " + account.token());
  }

  private static byte[] send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<byte[]> answer =
        HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    if (answer.statusCode() >= 300) {
      throw new IOException(
          answer.uri().getPath() + " answered " + new String(answer.body(), UTF_8));
    }
    return answer.body();
  }
}
