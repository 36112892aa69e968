package org.dikte.neural;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.dikte.neural.hub.Hub;

/** Serves one folder as "acme/tiny" on loopback. The weights lie behind a redirection. */
final class MockHub implements AutoCloseable {
  private static final String MODEL = "/acme/tiny/resolve/main/";
  private static final String STORE = "/store/";
  private static final String WEIGHTS = "model.safetensors";

  /** Where each request for the weights started. */
  final List<Integer> starts = new CopyOnWriteArrayList<>();

  /** The weights break off at this byte. */
  volatile int breakAt = Integer.MAX_VALUE;

  volatile boolean garbles;
  volatile boolean ignoresRanges;

  private final Path folder;
  private final HttpServer server;

  MockHub(Path folder) throws IOException {
    this.folder = folder;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext(MODEL, this::resolve);
    server.createContext(STORE, this::store);
    server.createContext("/acme/private/", exchange -> answer(exchange, 401));
    server.start();
  }

  Hub hub() {
    return new Hub("http://127.0.0.1:" + server.getAddress().getPort() + "/");
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void resolve(HttpExchange exchange) throws IOException {
    Path file = folder.resolve(exchange.getRequestURI().getPath().substring(MODEL.length()));
    if (!Files.exists(file)) {
      answer(exchange, 404);
      return;
    }
    byte[] bytes = Files.readAllBytes(file);
    if (file.endsWith(WEIGHTS)) {
      exchange.getResponseHeaders().add("X-Linked-Etag", '"' + DigestUtils.sha256Hex(bytes) + '"');
      exchange.getResponseHeaders().add("Location", STORE);
      answer(exchange, 302);
    } else {
      byte[] blob = ArrayUtils.addAll(("blob " + bytes.length + "\0").getBytes(US_ASCII), bytes);
      exchange.getResponseHeaders().add("ETag", "W/\"" + DigestUtils.sha1Hex(blob) + '"');
      send(exchange, bytes, 0, bytes.length);
    }
  }

  private void store(HttpExchange exchange) throws IOException {
    byte[] bytes = Files.readAllBytes(folder.resolve(WEIGHTS));
    bytes[bytes.length - 1] ^= (byte) (garbles ? 1 : 0);
    String range = exchange.getRequestHeaders().getFirst("Range");
    int start = range == null || ignoresRanges ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
    if (exchange.getRequestMethod().equals("GET")) {
      starts.add(start);
    }
    exchange.getResponseHeaders().add("ETag", "\"of-the-store\"");
    send(exchange, bytes, start, Math.min(breakAt, bytes.length));
  }

  private static void send(HttpExchange exchange, byte[] bytes, int start, int end)
      throws IOException {
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.getResponseHeaders().add("Content-Length", Integer.toString(bytes.length));
      answer(exchange, 200);
      return;
    }
    exchange.sendResponseHeaders(start == 0 ? 200 : 206, 0);
    exchange.getResponseBody().write(bytes, start, end - start);
    exchange.close();
  }

  private static void answer(HttpExchange exchange, int status) throws IOException {
    exchange.sendResponseHeaders(status, -1);
    exchange.close();
  }
}
