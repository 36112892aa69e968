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
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.dikte.server.http.Json;
import org.jspecify.annotations.Nullable;

/** One socket of a take at 16 kHz. It sends the frames it is told to, and keeps all answers. */
public final class Dictator implements WebSocket.Listener, AutoCloseable {
  public static final String TAKE = "benchmark";
  public static final int SAMPLES_PER_MILLI = 16;
  public static final int FRAME_MILLIS = 50;

  /** The speech waits for a slow recognizer that is this far behind, as the page's would. */
  private static final int WINDOW_SAMPLES = 30_000 * SAMPLES_PER_MILLI;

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
  private final WebSocket socket;
  private CompletableFuture<WebSocket> sent;
  private int runs;
  private int nextSample;

  private Dictator(Client client, String report, byte[] audio) {
    this.audio = audio;
    this.socket = client.connect(report + "/live", this);
    this.sent = CompletableFuture.completedFuture(socket);
  }

  /** Starts or resumes the take of a report, for a page that has so many of its segments. */
  public static Dictator open(Client client, String report, byte[] audio, int applied)
      throws IOException {
    Dictator page = new Dictator(client, report, audio);
    page.send(Map.of("type", "start", "take", TAKE, "sampleRate", SAMPLES_PER_MILLI * 1000));
    page.moveCursor(applied);
    page.nextSample = Client.await(page.ready).intValue();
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
    enqueue(open -> open.sendBinary(ByteBuffer.wrap(frame.array()), true));
    nextSample += count;
    if (!hasMore()) {
      stop();
    }
  }

  /** Sends up to so many frames, with a rest after each. */
  void speak(int frames, long restMillis) throws IOException, InterruptedException {
    for (int frame = 0; frame < frames && hasMore(); frame++) {
      awaitHeard(nextSample - WINDOW_SAMPLES);
      sendFrame();
      Thread.sleep(restMillis);
    }
  }

  /** The words of each segment that has come, as they were spoken. */
  List<String> segments() {
    return answers.stream()
        .filter(answer -> answer.is("final") || answer.is("command"))
        .map(answer -> answer.message().path("spoken").asText())
        .toList();
  }

  /** Drops the connection, as a closed laptop would. */
  @Override
  public void close() {
    socket.abort();
  }

  private void stop() {
    send(Map.of("type", "stop", "samples", nextSample));
  }

  /** Waits until the server has saved and recognised the audio before a sample. */
  void awaitHeard(long sample) throws IOException {
    while (heard < sample) {
      Client.await(nextAck);
    }
  }

  boolean hasFailed() {
    return done.isCompletedExceptionally();
  }

  public void awaitDone() throws IOException {
    Client.await(done);
  }

  public List<Answer> answers() {
    return List.copyOf(answers);
  }

  @Override
  public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    text.append(part);
    if (last) {
      take(new Answer(System.nanoTime(), Json.parse(text.toString(), JsonNode.class)));
      text.setLength(0);
    }
    from.request(1);
    return null;
  }

  @Override
  public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    onError(from, new IOException("the server closed a stream: " + reason));
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable failure) {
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
    enqueue(open -> open.sendText(Json.write(message), true));
  }

  /** A socket takes one message at a time. */
  private synchronized void enqueue(Function<WebSocket, CompletableFuture<WebSocket>> sending) {
    sent = sent.thenCompose(sending);
  }
}
