package org.dikte.server.learning;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * One thread for work that no request waits for. It has the lowest priority, which the threads that
 * it starts inherit, so it gives way to dictation. Each task must log its own failures.
 */
final class Background implements AutoCloseable {
  private static final long PATIENCE_SECONDS = 10;

  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          BasicThreadFactory.builder()
              .namingPattern("background")
              .priority(Thread.MIN_PRIORITY)
              .build());

  @SuppressWarnings("FutureReturnValueIgnored") // Closing is what ends it.
  void repeat(Duration first, Duration pause, Runnable task) {
    thread.scheduleWithFixedDelay(task, first.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
  }

  void run(Runnable task) {
    thread.execute(task);
  }

  /** From here on a task may fail only because it was interrupted. */
  boolean isClosed() {
    return thread.isShutdown();
  }

  /** Interrupts the work, and waits a while for it to let go of the database. */
  @Override
  public void close() {
    thread.shutdownNow();
    try {
      thread.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
