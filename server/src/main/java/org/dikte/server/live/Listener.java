package org.dikte.server.live;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.dikte.recognizer.Draft;
import org.dikte.recognizer.Session;
import org.dikte.server.live.Scheduler.Lane;
import org.dikte.server.live.Scheduler.Urgency;

/**
 * Follows a take with a recognizer, on the shared threads. It reads the audio back from the store,
 * so a backlog takes no memory, and resuming after a crash is no special case.
 */
final class Listener {
  /** More audio than this behind, a stream is late: it gets no partial text, and yields. */
  private static final int LATE_MILLIS = 2000;

  /** The most audio that is heard in one turn. */
  private static final int TURN_MILLIS = 480;

  /** The scorer takes four frames at a time, and fewer cost as much. So audio goes in by fours. */
  private static final int BATCH_MILLIS = 40;

  /** The samples of a take. */
  interface Audio {
    byte[] read(long from, long to) throws IOException;
  }

  /** Is told on a shared thread, and must not wait for anything there. */
  interface Events {
    /** Is to be answered with {@link Listener#release}, once the draft is done with. */
    void ended(Draft draft, long heard) throws IOException;

    /** The audio before this sample is recognized. */
    void advanced(long heard);

    /** Returns false to be told again. */
    boolean partial(List<String> words, long heard);

    void finished();

    void failed(Exception cause);
  }

  private final Lane lane;
  private final Session session;
  private final int sampleRate;
  private final Audio audio;
  private final Events events;
  private final AtomicInteger openDrafts = new AtomicInteger();
  private volatile long available;
  private volatile long heard;
  private volatile boolean stopping;
  private volatile boolean closed;

  // Only the lane uses these.
  private long previewed;
  private List<String> shown = List.of();

  /** The session is to hear the take from sample {@code start} on. */
  Listener(Lane lane, Session session, int sampleRate, long start, Audio audio, Events events) {
    this.lane = lane;
    this.session = session;
    this.sampleRate = sampleRate;
    this.audio = audio;
    this.events = events;
    this.heard = start;
  }

  long heard() {
    return heard;
  }

  /** The store now has this many samples. */
  void grow(long samples) {
    available = samples;
    wake();
  }

  /** No more audio will come. */
  void stop() {
    stopping = true;
    wake();
  }

  void release() {
    openDrafts.decrementAndGet();
    wake();
  }

  void close() {
    closed = true;
    wake();
  }

  private void wake() {
    Urgency urgency = isLate() ? Urgency.SPARE : Urgency.FINAL;
    lane.request(urgency, () -> turn(urgency));
  }

  private void turn(Urgency urgency) {
    try {
      // A late stream waits for its drafts. Else a dropped recording would outrun the neural pass.
      if (!closed && !(isLate() && openDrafts.get() > 0)) {
        hear();
        proceed(urgency);
      }
    } catch (IOException | RuntimeException e) {
      closed = true;
      events.failed(e);
    } catch (OutOfMemoryError e) {
      closed = true;
      events.failed(new IllegalStateException(e));
    }
    if (closed) {
      session.close();
    }
  }

  private void hear() throws IOException {
    long end = heard + Math.min(due(), samples(TURN_MILLIS));
    if (end > heard) {
      short[] samples = Pcm.samples(audio.read(heard, end));
      if (samples.length < end - heard) {
        throw new IOException("the take's audio was deleted");
      }
      List<Draft> drafts = session.acceptDrafts(samples, samples.length);
      heard = end;
      announce(drafts);
      events.advanced(end);
    }
  }

  private void proceed(Urgency urgency) throws IOException {
    // Audio comes before the stop, so the flag has to be read first.
    boolean stopped = stopping;
    if (due() > 0) {
      wake();
    } else if (stopped) {
      closed = true;
      announce(session.finishDrafts());
      events.finished();
    } else if (urgency == Urgency.FINAL) {
      lane.request(Urgency.SPARE, () -> turn(Urgency.SPARE));
    } else if (heard > previewed) {
      previewed = heard;
      List<String> words = session.partial();
      if (!words.equals(shown) && events.partial(words, heard)) {
        shown = words;
      }
    }
  }

  private void announce(List<Draft> drafts) throws IOException {
    for (Draft draft : drafts) {
      if (draft.heard().isPresent()) {
        shown = List.of();
        openDrafts.incrementAndGet();
        events.ended(draft, heard);
      }
    }
  }

  /** How many samples are waiting to be heard. */
  private long due() {
    long waiting = Math.max(0, available - heard);
    return stopping ? waiting : waiting - waiting % samples(BATCH_MILLIS);
  }

  private boolean isLate() {
    return available - heard > samples(LATE_MILLIS);
  }

  private long samples(int millis) {
    return (long) sampleRate * millis / 1000;
  }
}
