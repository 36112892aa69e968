package org.dikte.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.commons.lang3.function.FailableBiFunction;
import org.apache.commons.lang3.function.FailableRunnable;
import org.dikte.server.http.Json;
import org.dikte.server.http.Log;
import org.dikte.server.http.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads what one page sends, and hands it to the take that its first message starts. */
final class LiveSocket {
  private final Page page;
  private final Log log;
  private final FailableBiFunction<String, Integer, Conversation, IOException> starter;
  private volatile @Nullable Conversation conversation;
  private volatile boolean closed;

  /** {@code starter} opens the take of a name, at a sample rate. */
  LiveSocket(
      Page page, Log log, FailableBiFunction<String, Integer, Conversation, IOException> starter) {
    this.page = page;
    this.log = log;
    this.starter = starter;
  }

  void onText(String text) {
    guarded(() -> obey(parse(text)));
  }

  void onAudio(ByteBuffer frame) {
    guarded(() -> started().audio(frame));
  }

  void onClose() {
    closed = true;
    if (conversation != null) {
      conversation.close();
    }
  }

  private void obey(JsonNode message) throws IOException {
    switch (message.path("type").asText()) {
      case "start" -> start(message);
      case "cursor" ->
          started()
              .move(
                  new Cursor(
                      number(message, "run"),
                      number(message, "applied"),
                      message.path("before").asText(""),
                      message.path("after").asText(""),
                      message.path("dictate").asInt(),
                      message.path("spelling").asBoolean()));
      case "stop" -> started().stop(number(message, "samples"));
      case "" -> throw Fault.badMessage("A message is a JSON object with a \"type\".");
      default -> {}
    }
  }

  private void start(JsonNode message) throws IOException {
    if (conversation != null) {
      throw Fault.badMessage("One socket carries one take.");
    }
    Conversation opened =
        starter.apply(message.path("take").asText(), number(message, "sampleRate"));
    conversation = opened;
    opened.begin();
    if (closed) {
      opened.close();
    }
  }

  private Conversation started() {
    if (conversation == null) {
      throw Fault.badMessage("The first message is \"start\".");
    }
    return conversation;
  }

  private void guarded(FailableRunnable<IOException> work) {
    try {
      if (!closed) {
        work.run();
      }
    } catch (IOException | RuntimeException e) {
      closed = true;
      if (conversation == null) {
        page.refuse(Fault.of(e, log));
      } else {
        conversation.fail(e);
      }
    }
  }

  private static JsonNode parse(String text) {
    try {
      return Json.tree(text.getBytes(UTF_8));
    } catch (Refusal refusal) {
      throw Fault.badMessage(refusal.getMessage());
    }
  }

  private static int number(JsonNode message, String name) {
    JsonNode value = message.path(name);
    if (!value.canConvertToExactIntegral() || !value.canConvertToInt()) {
      throw Fault.badMessage("\"" + name + "\" must be a whole number.");
    }
    return value.intValue();
  }
}
