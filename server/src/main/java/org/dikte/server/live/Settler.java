package org.dikte.server.live;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.dikte.recognizer.Segment;

/**
 * Runs the neural pass of ended segments, one at a time. It refuses work that it could not start
 * soon, and work that would slow the streams' first pass.
 */
final class Settler implements AutoCloseable {
  /** A segment is refused when more audio than this is ahead of it: about a second's work. */
  static final long MAX_MILLIS_AHEAD = TimeUnit.SECONDS.toMillis(20);

  private final BooleanSupplier firstPassIsBusy;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          BasicThreadFactory.builder().namingPattern("settler").daemon(true).build());
  private long millisAhead;

  Settler(BooleanSupplier firstPassIsBusy) {
    this.firstPassIsBusy = firstPassIsBusy;
  }

  /** Queues the pass over this much audio, unless it is to be skipped. */
  synchronized Optional<CompletableFuture<Optional<Segment>>> offer(
      long millis, Supplier<Optional<Segment>> pass) {
    if (thread.isShutdown() || millisAhead > MAX_MILLIS_AHEAD || firstPassIsBusy.getAsBoolean()) {
      return Optional.empty();
    }
    millisAhead += millis;
    return Optional.of(
        CompletableFuture.supplyAsync(pass, thread).whenComplete((words, error) -> done(millis)));
  }

  synchronized boolean isIdle() {
    return millisAhead == 0;
  }

  private synchronized void done(long millis) {
    millisAhead -= millis;
  }

  @Override
  public synchronized void close() {
    thread.shutdown();
  }
}
