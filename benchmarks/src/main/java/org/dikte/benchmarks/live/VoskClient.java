package org.dikte.benchmarks.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.dikte.server.http.Json;
import org.jspecify.annotations.Nullable;

/** Sends speech over the vosk protocol, and waits for the answer to each part as its clients do. */
final class VoskClient implements WebSocket.Listener {
  private static final int PART_BYTES = 8000;

  private final StringBuilder text = new StringBuilder();
  private volatile CompletableFuture<String> answer = new CompletableFuture<>();

  private VoskClient() {}

  /** Fails if no words come. */
  static void recognize(Client client, byte[] speech) throws IOException {
    VoskClient vosk = new VoskClient();
    WebSocket socket = client.connect("/vosk", vosk);
    try {
      Client.await(socket.sendText("{\"config\": {\"sample_rate\": 16000}}", true));
      String words = "";
      for (int at = 0; at < speech.length; at += PART_BYTES) {
        ByteBuffer part = ByteBuffer.wrap(speech, at, Math.min(PART_BYTES, speech.length - at));
        words += vosk.ask(() -> socket.sendBinary(part, true));
      }
      if ((words + vosk.ask(() -> socket.sendText("{\"eof\": 1}", true))).isEmpty()) {
        throw new IOException("the vosk socket gave no words");
      }
    } finally {
      socket.abort();
    }
  }

  @Override
  public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
    text.append(part);
    if (last) {
      answer.complete(text.toString());
      text.setLength(0);
    }
    socket.request(1);
    return null;
  }

  @Override
  public void onError(WebSocket socket, Throwable failure) {
    answer.completeExceptionally(failure);
  }

  private String ask(Supplier<CompletableFuture<WebSocket>> sending) throws IOException {
    answer = new CompletableFuture<>();
    Client.await(sending.get());
    JsonNode result = Json.MAPPER.readTree(Client.await(answer));
    if (result.has("error")) {
      throw new IOException("the vosk socket answered " + result);
    }
    return result.path("text").asText();
  }
}
