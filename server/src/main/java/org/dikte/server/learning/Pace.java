package org.dikte.server.learning;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.dikte.learning.profile.Observer;
import org.dikte.recognizer.Workers;

/**
 * Holds a run back between its steps. While anyone dictates, it rests nine times as long as it has
 * computed, so it averages a tenth of a core. Its low priority would not do alone: the JVM heeds
 * that on Linux only with the launcher's options, and its garbage stops all threads.
 */
final class Pace implements Observer {
  private static final int REST_PER_WORK = 9;
  private static final long NAP_MILLIS = 100;

  private final BooleanSupplier quiet;
  private final BooleanSupplier cancelled;
  private final List<Long> threadIds = new ArrayList<>();
  private long paidNanos;

  /** Paces this thread and the one of the workers. */
  Pace(Workers worker, BooleanSupplier quiet, BooleanSupplier cancelled) {
    this.quiet = quiet;
    this.cancelled = cancelled;
    threadIds.add(Thread.currentThread().getId());
    worker.inOrder(
        List.of(0), job -> Thread.currentThread().getId(), (job, id) -> threadIds.add(id));
    paidNanos = workedNanos();
  }

  @Override
  public void begin(String task, int steps) {
    step();
  }

  /** Throws {@link CancellationException} once the run is not wanted any more. */
  @Override
  public void step() {
    long worked = workedNanos();
    long restUntil = System.nanoTime() + REST_PER_WORK * (worked - paidNanos);
    paidNanos = worked;
    try {
      while (!cancelled.getAsBoolean()
          && !quiet.getAsBoolean()
          && System.nanoTime() - restUntil < 0) {
        Thread.sleep(NAP_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the run was called off");
    }
  }

  private long workedNanos() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return threadIds.stream().mapToLong(threads::getThreadCpuTime).sum();
  }
}
