package org.dikte.server.compat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.websocket.WsCloseStatus;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.function.FailableFunction;
import org.apache.commons.lang3.function.FailableRunnable;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.Model;
import org.dikte.server.Workstation;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.dikte.server.live.Streams;
import org.jspecify.annotations.Nullable;

/** One vosk client's messages. Jetty gives them one at a time. */
final class VoskSocket {
  private final Workstation workstation;
  private final Streams streams;
  private final Streams.Seat seat;
  private final WsContext client;
  private final FailableFunction<VoskConfig, Model, IOException> models;
  private VoskConfig config = VoskConfig.DEFAULT;
  private volatile @Nullable VoskStream stream;
  private boolean speaking;
  private volatile boolean closed;
  private volatile boolean working;
  private volatile long lastAnswerNanos = System.nanoTime();

  VoskSocket(
      Workstation workstation,
      Streams streams,
      Streams.Seat seat,
      WsContext client,
      FailableFunction<VoskConfig, Model, IOException> models) {
    this.workstation = workstation;
    this.streams = streams;
    this.seat = seat;
    this.client = client;
    this.models = models;
  }

  /** Says why in a message and in the closing frame, as a client may look at either. */
  static void refuse(WsContext client, WsCloseStatus status, Refusal refusal) {
    client.send(Map.of("error", refusal.code(), "message", refusal.getMessage()));
    client.closeSession(status, refusal.getMessage());
  }

  void onAudio(ByteBuffer audio) throws IOException {
    guarded(
        () -> {
          workstation.activity().heard();
          speaking = true;
          client.send(stream().accept(audio).toString());
        });
  }

  void onText(String text) throws IOException {
    guarded(() -> obey(parse(text)));
  }

  /** Jetty's own timeout would not do, since a client's pings count as traffic there. */
  void watchForIdleness() {
    long left = streams.limits().idle().toNanos();
    left -= working ? 0 : System.nanoTime() - lastAnswerNanos;
    if (left < 0) {
      end(new Refusal(408, "idle", streams.whyIdle()));
    } else if (!closed) {
      CompletableFuture.delayedExecutor(left, TimeUnit.NANOSECONDS).execute(this::watchForIdleness);
    }
  }

  void onClose() {
    closed = true;
    stream = null; // The watch for idleness holds on to this socket a while longer.
    seat.close();
  }

  private void obey(JsonNode message) throws IOException {
    if (message.path("config").isObject()) {
      if (speaking) {
        throw Refusal.invalid("A config comes before the audio, or after a reset.");
      }
      config = config.with(message.get("config"));
      stream = null;
    } else if (message.has("eof") || message.has("reset")) {
      ObjectNode result = stream().finish();
      speaking = false;
      client.send(result.toString());
      if (message.has("eof")) {
        onClose();
        client.closeSession(WsCloseStatus.NORMAL_CLOSURE);
      }
    } else {
      throw Refusal.invalid("A text message has config, eof or reset.");
    }
  }

  private VoskStream stream() throws IOException {
    VoskStream open = stream;
    if (open == null) {
      open = new VoskStream(models.apply(config), config, streams, seat);
      stream = open;
    }
    return open;
  }

  private void guarded(FailableRunnable<IOException> work) throws IOException {
    working = true;
    try {
      if (!workstation.credentials().isLive(Routes.user(client))) {
        throw new Refusal(401, "wrong-credential", "The token was revoked.");
      }
      if (!closed) {
        work.run();
      }
    } catch (InputException e) {
      end(Refusal.invalid(InputException.describe(e)));
    } catch (Refusal refusal) {
      end(refusal);
    } finally {
      lastAnswerNanos = System.nanoTime();
      working = false;
    }
  }

  private void end(Refusal refusal) {
    if (!closed) {
      onClose();
      refuse(client, WsCloseStatus.POLICY_VIOLATION, refusal);
    }
  }

  private static JsonNode parse(String text) {
    try {
      return Json.tree(text.getBytes(UTF_8));
    } catch (Refusal notJson) {
      throw Refusal.invalid("A text message is JSON. Send audio as binary.");
    }
  }
}
