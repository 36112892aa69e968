package org.dikte.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.dikte.server.http.Json;

/** A WebSocket that speaks JSON. Its end comes as the message {@code {"closed": status}}. */
public final class Wire implements WebSocket.Listener, AutoCloseable {
  public static final Path CHEST = Path.of(System.getProperty("dikte.root"), "samples/chest.wav");

  private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();
  private final StringBuilder text = new StringBuilder();
  private final WebSocket socket;

  public Wire(TestClient client, String path) {
    socket = client.socket(path, this).join();
  }

  /** The samples of the project's sample dictation, at 16 kHz. */
  public static byte[] chest() throws IOException {
    try (AudioInputStream audio = AudioSystem.getAudioInputStream(CHEST.toFile())) {
      return audio.readAllBytes();
    } catch (UnsupportedAudioFileException e) {
      throw new IOException(e);
    }
  }

  /** Sends bytes, a string as it is, or anything else as JSON. */
  public Wire send(Object message) {
    if (message instanceof byte[] bytes) {
      socket.sendBinary(ByteBuffer.wrap(bytes), true).join();
    } else {
      socket.sendText(message instanceof String raw ? raw : Json.write(message), true).join();
    }
    return this;
  }

  public JsonNode next() {
    try {
      return Objects.requireNonNull(messages.poll(2, TimeUnit.MINUTES), "the server is silent");
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    text.append(part);
    if (last) {
      messages.add(Json.parse(text.toString(), JsonNode.class));
      text.setLength(0);
    }
    from.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    messages.add(Json.MAPPER.valueToTree(Map.of("closed", status)));
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable failure) {
    messages.add(Json.MAPPER.valueToTree(Map.of("closed", 1006)));
  }

  /** Drops the connection without a word. */
  @Override
  public void close() {
    socket.abort();
  }
}
