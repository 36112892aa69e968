package org.dikte.server.live;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * The fixed set of threads on which all live streams are recognized. Each stream has a {@link Lane}
 * that holds at most one task of each urgency, so the queue never outgrows the number of streams.
 */
public final class Scheduler implements AutoCloseable {
  /** The average is over about this many tasks. */
  private static final int AVERAGED_TASKS = 32;

  /** So that no caller waits for ever on threads that were closed. */
  private static final int MAX_CALL_SECONDS = 300;

  /** In the order in which they are served. */
  enum Urgency {
    /** Audio that has just come, and may end a segment. */
    FINAL,
    /** Partial text, and audio that is late anyway. Under load it waits, and does more at once. */
    SPARE
  }

  private record Request(Runnable task, long sinceNanos) {}

  private final ThreadPoolExecutor threads;
  private final AtomicLong usualWaitNanos = new AtomicLong();

  Scheduler(int count) {
    threads =
        new ThreadPoolExecutor(
            count,
            count,
            0,
            TimeUnit.SECONDS,
            new PriorityBlockingQueue<>(),
            BasicThreadFactory.builder().namingPattern("recognizer-%d").daemon(true).build(),
            new ThreadPoolExecutor.DiscardPolicy());
  }

  Lane newLane() {
    return new Lane();
  }

  /** How long tasks have lately waited for their turn, on average. */
  Duration usualWait() {
    return Duration.ofNanos(usualWaitNanos.get());
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  /** Runs one stream's tasks, one at a time. */
  public final class Lane {
    private final Map<Urgency, Request> waiting = new EnumMap<>(Urgency.class);
    private @Nullable Turn queued;
    private boolean running;

    private Lane() {}

    /** Asks for a task to be run. It takes the place of one of this urgency that still waits. */
    synchronized void request(Urgency urgency, Runnable task) {
      Request earlier = waiting.get(urgency);
      long since = earlier == null ? System.nanoTime() : earlier.sinceNanos();
      waiting.put(urgency, new Request(task, since));
      enqueue();
    }

    /** Runs a task when there is time to spare, and waits for it. For a lane with one caller. */
    public <T> T call(Supplier<T> task) {
      return CompletableFuture.supplyAsync(task, work -> request(Urgency.SPARE, work))
          .orTimeout(MAX_CALL_SECONDS, TimeUnit.SECONDS)
          .join();
    }

    private void enqueue() {
      if (running || waiting.isEmpty()) {
        return;
      }
      Urgency first = waiting.keySet().iterator().next();
      if (queued == null || (first.compareTo(queued.urgency) < 0 && threads.remove(queued))) {
        queued = new Turn(this, first, requireNonNull(waiting.get(first)).sinceNanos());
        threads.execute(queued);
      }
    }

    private void runNext() {
      Request next;
      synchronized (this) {
        queued = null;
        running = true;
        next = waiting.remove(waiting.keySet().iterator().next());
      }
      try {
        requireNonNull(next).task().run();
      } finally {
        synchronized (this) {
          running = false;
          enqueue();
        }
      }
    }
  }

  /** A lane's place in the queue. */
  private final class Turn implements Runnable, Comparable<Turn> {
    private final Lane lane;
    private final Urgency urgency;
    private final long sinceNanos;

    Turn(Lane lane, Urgency urgency, long sinceNanos) {
      this.sinceNanos = sinceNanos;
      this.lane = lane;
      this.urgency = urgency;
    }

    @Override
    public void run() {
      long waited = System.nanoTime() - sinceNanos;
      usualWaitNanos.updateAndGet(usual -> usual + (waited - usual) / AVERAGED_TASKS);
      lane.runNext();
    }

    @Override
    public int compareTo(Turn other) {
      int byUrgency = urgency.compareTo(other.urgency);
      return byUrgency != 0 ? byUrgency : Long.signum(sinceNanos - other.sinceNanos);
    }
  }
}
