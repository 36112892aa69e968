package org.dikte.server.live;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.dikte.recognizer.Draft;
import org.dikte.recognizer.Segment;

/** What the live streams of every protocol share: a limited number of seats, and the threads. */
public final class Streams implements AutoCloseable {
  private final Limits limits;
  private final Semaphore seats;
  private final Scheduler scheduler = new Scheduler(Runtime.getRuntime().availableProcessors());
  private final Settler settler;

  /**
   * The limits of live audio.
   *
   * @param streams how many may be open at once
   * @param idle a stream on which nothing comes for this long is closed
   * @param busyWait the neural pass is skipped while the streams wait this long for a thread
   */
  public record Limits(int streams, Duration idle, Duration busyWait) {
    private static final int STREAMS_A_CORE = 32;

    /** What a stream with a profile of its own needs, and what the rest of the server does. */
    private static final long HEAP_A_STREAM = 40 << 20;

    private static final long OTHER_HEAP = 256 << 20;

    public static final Limits DEFAULT =
        new Limits(
            fitting(Runtime.getRuntime().availableProcessors(), Runtime.getRuntime().maxMemory()),
            Duration.ofMinutes(1),
            Duration.ofMillis(25));

    /**
     * How many streams a machine can hold. One more is refused, rather than all of them failing.
     */
    static int fitting(int cores, long heapBytes) {
      return (int)
          Math.max(
              2, Math.min((long) STREAMS_A_CORE * cores, (heapBytes - OTHER_HEAP) / HEAP_A_STREAM));
    }

    public Limits withStreams(int count) {
      return new Limits(count, idle, busyWait);
    }
  }

  public Streams(Limits limits) {
    this.limits = limits;
    this.settler = new Settler(() -> scheduler.usualWait().compareTo(limits.busyWait()) >= 0);
    this.seats = new Semaphore(limits.streams());
  }

  public Limits limits() {
    return limits;
  }

  public int openCount() {
    return limits.streams() - seats.availablePermits();
  }

  /** A seat for one more stream, unless all are taken. */
  public Optional<Seat> admit() {
    return seats.tryAcquire() ? Optional.of(new Seat()) : Optional.empty();
  }

  /** What to tell a client that got no seat. */
  public String whyFull() {
    return "All " + limits.streams() + " live streams are in use. Try again shortly.";
  }

  /** What to tell a client whose stream went idle. */
  public String whyIdle() {
    return "Nothing came for " + limits.idle().toSeconds() + " s, so the stream was closed.";
  }

  /** Starts the neural pass of a draft, unless the load is such that it is to be skipped. */
  public Optional<CompletableFuture<Optional<Segment>>> settle(Draft draft) {
    return settler.offer(draft.endMillis() - draft.startMillis(), draft::settle);
  }

  boolean settlesAtOnce() {
    return settler.isIdle();
  }

  @Override
  public void close() {
    scheduler.close();
    settler.close();
  }

  /** One stream's right to the threads. */
  public final class Seat implements AutoCloseable {
    private final Scheduler.Lane lane = scheduler.newLane();
    private final AtomicBoolean taken = new AtomicBoolean(true);

    private Seat() {}

    public Scheduler.Lane lane() {
      return lane;
    }

    @Override
    public void close() {
      if (taken.getAndSet(false)) {
        seats.release();
      }
    }
  }
}
