package org.dikte.server.live;

import static org.dikte.server.live.Delivery.message;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.function.FailableRunnable;
import org.dikte.recognizer.Draft;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Session;
import org.dikte.recognizer.Transcript;
import org.dikte.reports.commands.CommandListener;
import org.dikte.reports.commands.Tape;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.audio.Take;
import org.dikte.server.http.Json;
import org.dikte.server.live.Delivery.Stage;
import org.dikte.server.proofreading.Doubts;
import org.jspecify.annotations.Nullable;

/**
 * One take on one socket. The socket's thread writes the audio, and the shared threads recognize
 * it. All else happens in order on a thread of this take's own, which may wait for the disk without
 * holding up another stream. Nothing is told to the page before it is stored.
 */
final class Conversation implements Listener.Events {
  private static final int WINDOW_MILLIS = 30_000;
  private static final Duration BETWEEN_ACKS = Duration.ofSeconds(1);

  /** A page that sends a recording waits for each ack, so the clock alone would hold it back. */
  private static final int HEARD_BETWEEN_ACKS_MILLIS = WINDOW_MILLIS / 3;

  /** A segment this short may be a misheard command, and takes the neural pass only a moment. */
  private static final int COMMAND_MILLIS = 2500;

  /** With more than this waiting for the take's thread, partial text is left out. */
  private static final int MAX_MAIL_FOR_PARTIAL = 4;

  /** Who dictates what, and where the answers go. */
  record Setting(
      Workstation workstation,
      Streams streams,
      User user,
      Take take,
      Function<Transcript, Doubts> judge,
      Page page) {}

  private final Workstation workstation;
  private final Streams streams;
  private final User user;
  private final Take take;
  private final Function<Transcript, Doubts> judge;
  private final Page page;
  private final Streams.Seat seat;
  private final CommandListener commands;
  private final Delivery delivery;
  private final Recorder recorder;
  private final Listener listener;
  private final long savedAtStart;

  /** Where in the take this socket's session began to listen. */
  private final long offsetMillis;

  private final AtomicReference<@Nullable Cursor> newCursor = new AtomicReference<>();
  private final ScheduledThreadPoolExecutor mail =
      new ScheduledThreadPoolExecutor(
          1,
          BasicThreadFactory.builder().namingPattern("take").daemon(true).build(),
          new ThreadPoolExecutor.DiscardPolicy());
  private volatile long lastMessageNanos = System.nanoTime();
  private volatile long acknowledged;
  private volatile boolean spelling;
  private volatile boolean stopped;
  private volatile boolean closed;

  // Only the take's own thread uses these.
  private int unsettled;
  private boolean allHeard;
  private boolean done;
  private boolean warned;

  Conversation(
      Setting setting,
      Streams.Seat seat,
      Session session,
      CommandListener commands,
      Delivery delivery)
      throws IOException {
    this.workstation = setting.workstation();
    this.streams = setting.streams();
    this.user = setting.user();
    this.take = setting.take();
    this.judge = setting.judge();
    this.page = setting.page();
    this.seat = seat;
    this.commands = commands;
    this.delivery = delivery;
    this.offsetMillis = restore();
    this.recorder = new Recorder(workstation.takes(), take);
    this.savedAtStart = recorder.received();
    this.listener =
        new Listener(
            seat.lane(),
            session,
            take.sampleRate(),
            take.samples(offsetMillis),
            (from, to) -> workstation.takes().read(take, from, to),
            this);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A tick reports its own failure.
  void begin() {
    page.send(
        message("ready").put("saved", savedAtStart).put("window", take.samples(WINDOW_MILLIS)));
    listener.grow(savedAtStart);
    long period = BETWEEN_ACKS.toMillis();
    mail.scheduleWithFixedDelay(() -> run(this::tick), period, period, TimeUnit.MILLISECONDS);
  }

  void audio(ByteBuffer frame) throws IOException {
    if (stopped) {
      throw Fault.badMessage("Audio came after \"stop\". Start another take.");
    }
    if (!closed) {
      lastMessageNanos = System.nanoTime();
      workstation.activity().heard();
      // Twice the window, so that a page need not cut a frame at its edge.
      recorder.write(frame, heard() + take.samples(2 * WINDOW_MILLIS));
      listener.grow(recorder.received());
    }
  }

  /** A cursor that is overtaken by the next needs no answer, so they do not pile up. */
  void move(Cursor cursor) {
    lastMessageNanos = System.nanoTime();
    spelling = cursor.spelling();
    if (newCursor.getAndSet(cursor) == null) {
      post(() -> Optional.ofNullable(newCursor.getAndSet(null)).ifPresent(delivery::move));
    }
  }

  void stop(long samples) {
    recorder.requireUpTo(samples);
    stopped = true;
    listener.stop();
  }

  /** Tells the page why this ends, and ends it. */
  void fail(Exception cause) {
    if (!closed) {
      close();
      page.refuse(Fault.of(cause, workstation.log()));
    }
  }

  /** Once this returns, no more segments are stored. */
  synchronized void close() {
    closed = true;
    listener.close();
    mail.shutdown();
    seat.close();
  }

  boolean isClosed() {
    return closed;
  }

  @Override
  public void ended(Draft draft, long heard) throws IOException {
    Tape tape = new Tape(take.sampleRate(), this::replay);
    Meaning meaning = Meaning.of(draft, tape, commands, spelling);
    post(() -> keep(draft, take.millis(heard), meaning));
  }

  @Override
  public void advanced(long heard) {
    if (heard - acknowledged >= take.samples(HEARD_BETWEEN_ACKS_MILLIS)) {
      acknowledged = heard;
      post(this::acknowledge);
    }
  }

  @Override
  public boolean partial(List<String> words, long heard) {
    boolean room = mail.getQueue().size() <= MAX_MAIL_FOR_PARTIAL;
    if (room) {
      post(() -> delivery.partial(words, heard));
    }
    return room;
  }

  @Override
  public void finished() {
    post(
        () -> {
          allHeard = true;
          finishIfDone();
        });
  }

  @Override
  public void failed(Exception cause) {
    post(() -> fail(cause));
  }

  /** The samples between two times of this socket's session. */
  private short[] replay(long startMillis, long endMillis) throws IOException {
    long from = take.samples(offsetMillis + startMillis);
    return Pcm.samples(
        workstation.takes().read(take, from, take.samples(offsetMillis + endMillis)));
  }

  /** Takes up the segments of earlier sockets, and returns where the last one ended. */
  private long restore() {
    long end = 0;
    for (var stored : workstation.takes().phrases(take)) {
      if (!stored.has("readings")) {
        throw Fault.badMessage("This take was uploaded, and cannot be resumed.");
      }
      Heard heard = Json.MAPPER.convertValue(stored, Phrase.class).toHeard();
      delivery.add(heard, Stage.FINAL);
      end = heard.endMillis();
    }
    return end;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback takes the failure too.
  private void keep(Draft draft, long detectedMillis, Meaning meaning) {
    Heard heard =
        new Heard(delivery.count() + 1, offsetMillis + draft.endMillis(), detectedMillis, meaning)
            .with(draft.heard(), offsetMillis, judge);
    boolean wanted = !draft.isFinal() && meaning.isDictation();
    boolean hold =
        streams.settlesAtOnce() && draft.endMillis() - draft.startMillis() <= COMMAND_MILLIS;
    Optional<CompletableFuture<Optional<Segment>>> settling =
        wanted ? streams.settle(draft) : Optional.empty();
    workstation.reports().requireEditable(user, take.reportId());
    long stored = workstation.takes().addPhrase(take, Phrase.of(heard));
    if (settling.isPresent()) {
      unsettled++;
      delivery.add(heard, hold ? Stage.HELD : Stage.SETTLING);
      settling
          .get()
          .whenComplete((words, failure) -> post(() -> settled(stored, heard, words, failure)));
    } else {
      delivery.add(heard, wanted ? Stage.SETTLING : Stage.FINAL);
      if (wanted) {
        skip(heard, "busy");
      }
      listener.release();
    }
  }

  private void settled(
      long stored, Heard heard, Optional<Segment> words, @Nullable Throwable failure)
      throws IOException {
    if (failure == null) {
      delivery.settled(
          heard.with(words, offsetMillis, judge),
          meant -> workstation.takes().replacePhrase(take, stored, Phrase.of(meant)));
    } else {
      workstation.log().failure("the neural pass", failure);
      skip(heard, "failed");
    }
    unsettled--;
    listener.release();
    finishIfDone();
  }

  private void skip(Heard heard, String reason) {
    workstation.metrics().counter("dikte.segments.skipped", "reason", reason).increment();
    delivery.skipped(heard.number(), reason);
  }

  private void finishIfDone() throws IOException {
    if (allHeard && unsettled == 0) {
      acknowledge();
      done = true;
      lastMessageNanos = System.nanoTime();
      page.send(message("done").put("segments", delivery.count()));
    }
  }

  private void tick() throws IOException {
    if (!workstation.credentials().isLive(user)) {
      throw Fault.lasting("signed-out", "The session has ended. Sign in again.");
    }
    boolean pagesTurn = !stopped || done;
    if (pagesTurn && System.nanoTime() - lastMessageNanos > streams.limits().idle().toNanos()) {
      throw Fault.passing("idle", streams.whyIdle());
    }
    if (!done) {
      acknowledge();
    }
  }

  private void acknowledge() throws IOException {
    if (recorder.isSilent() && !warned) {
      warned = true;
      page.send(
          message("warning")
              .put("code", "silent")
              .put("message", "The microphone gives only silence. Is it muted?"));
    }
    long heard = heard();
    acknowledged = heard;
    page.send(message("ack").put("saved", recorder.save()).put("heard", heard));
  }

  private long heard() {
    return Math.max(savedAtStart, listener.heard());
  }

  private void post(FailableRunnable<IOException> task) {
    mail.execute(() -> run(task));
  }

  private synchronized void run(FailableRunnable<IOException> task) {
    try {
      if (!closed) {
        task.run();
      }
    } catch (IOException | RuntimeException e) {
      fail(e);
    }
  }
}
