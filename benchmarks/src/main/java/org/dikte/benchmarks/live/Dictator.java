package org.dikte.benchmarks.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.dikte.server.http.Json;
import org.jspecify.annotations.Nullable;

/** One socket of a take at 16 kHz. It sends the frames it is told to, and keeps all answers. */
public final class Dictator implements WebSocket.Listener {
  public static final String TAKE = "benchmark";
  public static final int SAMPLES_PER_MILLI = 16;
  public static final int FRAME_MILLIS = 50;

  /** A message of the server, and when it came. */
  public record Answer(long nanos, JsonNode message) {
    public boolean is(String type) {
      return message.path("type").asText().equals(type);
    }
  }

  private final byte[] audio;
  private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
  private final StringBuilder text = new StringBuilder();
  private final CompletableFuture<Long> ready = new CompletableFuture<>();
  private final CompletableFuture<Boolean> done = new CompletableFuture<>();
  private volatile CompletableFuture<Boolean> nextAck = new CompletableFuture<>();
  private volatile long heard;
  private CompletableFuture<WebSocket> sent = new CompletableFuture<>();
  private int runs;
  private int nextSample;

  private Dictator(byte[] audio) {
    this.audio = audio;
  }

  /** Starts or resumes the take of a report, for a page that has so many of its segments. */
  public static Dictator open(
      ServerProcess server, Account account, String report, byte[] audio, int applied)
      throws IOException {
    Dictator page = new Dictator(audio);
    page.sent.complete(server.connect(account, report + "/live", page));
    page.send(Map.of("type", "start", "take", TAKE, "sampleRate", SAMPLES_PER_MILLI * 1000));
    page.moveCursor(applied);
    page.nextSample = await(page.ready).intValue();
    return page;
  }

  /** The sample at which the next frame starts. After opening, it is what the server has. */
  public int position() {
    return nextSample;
  }

  public boolean hasMore() {
    return nextSample < audio.length / Short.BYTES;
  }

  /** Sends the next frame, and after the last one, the stop. */
  public void sendFrame() {
    int count = Math.min(FRAME_MILLIS * SAMPLES_PER_MILLI, audio.length / Short.BYTES - nextSample);
    ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + count * Short.BYTES);
    frame.order(ByteOrder.LITTLE_ENDIAN).putInt(nextSample);
    frame.put(audio, nextSample * Short.BYTES, count * Short.BYTES);
    // Java's client garbles a buffer that is little-endian when it masks it.
    enqueue(socket -> socket.sendBinary(ByteBuffer.wrap(frame.array()), true));
    nextSample += count;
    if (!hasMore()) {
      stop();
    }
  }

  public void stop() {
    send(Map.of("type", "stop", "samples", nextSample));
  }

  /** Waits until the server has saved and recognised the audio before a sample. */
  void awaitHeard(long sample) throws IOException {
    while (heard < sample) {
      await(nextAck);
    }
  }

  boolean hasFailed() {
    return done.isCompletedExceptionally();
  }

  public void awaitDone() throws IOException {
    await(done);
  }

  public List<Answer> answers() {
    return List.copyOf(answers);
  }

  @Override
  public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
    text.append(part);
    if (last) {
      take(new Answer(System.nanoTime(), Json.parse(text.toString(), JsonNode.class)));
      text.setLength(0);
    }
    socket.request(1);
    return null;
  }

  @Override
  public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
    onError(socket, new IOException("the server closed a stream: " + reason));
    return null;
  }

  @Override
  public void onError(WebSocket socket, Throwable failure) {
    ready.completeExceptionally(failure);
    nextAck.completeExceptionally(failure);
    done.completeExceptionally(failure);
  }

  private void take(Answer answer) {
    answers.add(answer);
    if (answer.is("ready")) {
      ready.complete(answer.message().path("saved").asLong());
    } else if (answer.is("command")) {
      moveCursor(answer.message().path("segment").asInt());
    } else if (answer.is("ack")) {
      heard =
          Math.min(
              answer.message().path("saved").asLong(), answer.message().path("heard").asLong());
      CompletableFuture<Boolean> awaited = nextAck;
      nextAck = new CompletableFuture<>();
      awaited.complete(true);
    } else if (answer.is("done")) {
      done.complete(true);
    }
  }

  private synchronized void moveCursor(int applied) {
    send(Map.of("type", "cursor", "run", ++runs, "applied", applied));
  }

  private void send(Object message) {
    enqueue(socket -> socket.sendText(Json.write(message), true));
  }

  /** A socket takes one message at a time. */
  private synchronized void enqueue(Function<WebSocket, CompletableFuture<WebSocket>> sending) {
    sent = sent.thenCompose(sending);
  }

  private static <T> T await(CompletableFuture<T> result) throws IOException {
    try {
      return result.orTimeout(5, TimeUnit.MINUTES).join();
    } catch (CompletionException e) {
      throw new IOException("a stream failed: " + e.getCause(), e);
    }
  }
}
