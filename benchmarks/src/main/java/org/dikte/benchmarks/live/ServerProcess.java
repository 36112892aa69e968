package org.dikte.benchmarks.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.dikte.server.http.Json;

/** {@code dikte serve} in a process of its own. */
public final class ServerProcess implements AutoCloseable {
  // Callbacks run on the thread that reads, which saves the client time that the server needs.
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).executor(Runnable::run).build();

  private final Process process;
  private final URI address;

  /** Starts the command, and waits until it listens. Its messages are added to {@code log}. */
  public ServerProcess(List<?> command, Path log) throws IOException {
    process =
        new ProcessBuilder(command.stream().map(Object::toString).toList())
            .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .start();
    String link = process.inputReader(UTF_8).readLine();
    if (link == null) {
      throw new InputException(log, "the server did not start; this file says why");
    }
    address = URI.create(link).resolve("/");
  }

  /** Makes a draft, and returns its path. */
  public String newReport(Account account) throws IOException, InterruptedException {
    String exam = "{\"exam\": {\"description\": \"CT chest\", \"indication\": \"Cough\"}}";
    HttpRequest.Builder request =
        request(account, "/api/reports").POST(HttpRequest.BodyPublishers.ofString(exam));
    return "/api/reports/" + Json.MAPPER.readTree(send(request)).path("id").asText();
  }

  public byte[] get(Account account, String path) throws IOException, InterruptedException {
    return send(request(account, path));
  }

  void put(Account account, String path, Object body) throws IOException, InterruptedException {
    send(request(account, path).PUT(HttpRequest.BodyPublishers.ofString(Json.write(body))));
  }

  WebSocket connect(Account account, String path, WebSocket.Listener listener) {
    URI socket = URI.create(address.resolve(path).toString().replaceFirst("http", "ws"));
    return HTTP.newWebSocketBuilder()
        .header("Authorization", "Bearer " + account.token())
        .buildAsync(socket, listener)
        .join();
  }

  /** Of all its threads, so far. */
  public Duration cpuTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  /** Its largest resident set so far, mapped files included, in millions of bytes. Linux only. */
  public double peakMegabytes() throws IOException {
    String line =
        Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
            .filter(entry -> entry.startsWith("VmHWM:"))
            .findFirst()
            .orElseThrow();
    return Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6;
  }

  /** As {@code kill -9} does. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private HttpRequest.Builder request(Account account, String path) {
    return HttpRequest.newBuilder(address.resolve(path))
        .header("Authorization", "Bearer " + account.token());
  }

  private static byte[] send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<byte[]> answer =
        HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    if (answer.statusCode() >= 300) {
      throw new IOException("the server answered " + new String(answer.body(), UTF_8));
    }
    return answer.body();
  }
}
