package org.dikte.recognizer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The threads that a batch shares, both across its recordings and within each long one. */
public final class Workers implements AutoCloseable {
  /** How many jobs for each thread may be finished or under way before the oldest is delivered. */
  private static final int JOBS_AHEAD = 8;

  private final ThreadPoolExecutor pool;

  public Workers(int count) {
    pool = new ThreadPoolExecutor(count, count, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
  }

  public static Workers onAllCores() {
    return new Workers(Runtime.getRuntime().availableProcessors());
  }

  /** Does the jobs side by side, and gives the results to the calling thread in the jobs' order. */
  public <J, R> void inOrder(List<J> jobs, Function<J, R> work, BiConsumer<J, R> results) {
    Deque<Future<R>> started = new ArrayDeque<>();
    int next = 0;
    for (J job : jobs) {
      while (next < jobs.size() && started.size() < JOBS_AHEAD * count()) {
        J later = jobs.get(next++);
        started.add(offer(() -> work.apply(later)));
      }
      results.accept(job, await(started.remove()));
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }

  int count() {
    return pool.getCorePoolSize();
  }

  /** Queues a task for any thread that becomes free. */
  <R> FutureTask<R> offer(Callable<R> work) {
    FutureTask<R> task = new FutureTask<>(work);
    pool.execute(task);
    return task;
  }

  /** Runs a queued task on this thread, unless another has started it. */
  void takeBack(FutureTask<?> task) {
    if (pool.remove(task)) {
      task.run();
    }
  }

  static <R> R await(Future<R> task) {
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(e);
    }
  }
}
