package org.dikte.server.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.dikte.server.TestClient;
import org.dikte.server.Wire;

/** A page that keeps to docs/live.md, and dictates at the end of its text. */
final class TestPage {
  static final String TAKE = "take-0001";

  private static final int FRAME_SAMPLES = 800;

  final List<JsonNode> received = new ArrayList<>();
  String text = "";
  int applied;
  long saved;
  Wire wire;
  private int run;
  private int runStart;

  /** Starts or resumes the take, and returns the server's first answer. */
  JsonNode connect(TestClient client, String report) {
    wire = new Wire(client, report + "/live");
    wire.send(Map.of("type", "start", "take", TAKE, "sampleRate", 16_000));
    JsonNode answer = wire.next();
    if (answer.has("saved")) {
      saved = answer.get("saved").asLong();
      runStart = text.length();
      wire.send(Map.of("type", "cursor", "run", ++run, "applied", applied, "before", text));
    }
    return answer;
  }

  void speak(byte[] audio, long fromSample, long toSample) {
    for (int at = (int) fromSample; at < toSample; at += FRAME_SAMPLES) {
      int bytes = 2 * (int) Math.min(FRAME_SAMPLES, toSample - at);
      ByteBuffer frame = ByteBuffer.allocate(4 + bytes).order(ByteOrder.LITTLE_ENDIAN);
      wire.send(frame.putInt(at).put(audio, 2 * at, bytes).array());
    }
  }

  /** Sends the rest, and reads until all is done and applied. */
  void finish(byte[] audio, long fromSample) {
    speak(audio, fromSample, audio.length / 2);
    wire.send(Map.of("type", "stop", "samples", audio.length / 2));
    int segments = await("done").get("segments").asInt();
    while (applied < segments) {
      await("final");
    }
    wire.close();
  }

  JsonNode await(String type) {
    return await(message -> message.path("type").asText().equals(type));
  }

  JsonNode await(Predicate<JsonNode> wanted) {
    while (true) {
      JsonNode message = wire.next();
      received.add(message);
      saved = message.path("saved").asLong(saved);
      if (message.has("was")) {
        int at = runStart + message.get("at").asInt();
        assertThat(text.substring(at)).isEqualTo(message.get("was").asText());
        text = text.substring(0, at) + message.get("text").asText();
        applied = Math.max(applied, message.get("segment").asInt());
      }
      if (wanted.test(message)) {
        return message;
      }
      assertThat(message.has("closed") || message.has("retry")).as("%s", message).isFalse();
    }
  }

  /** The code of the error that ends the socket. */
  String refusal() {
    return await("error").get("code").asText();
  }
}
