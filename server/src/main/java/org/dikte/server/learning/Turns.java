package org.dikte.server.learning;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.dikte.server.http.Refusal;

/** Lets one change at a time be made to a user's profile. A user's own edit goes before a run. */
final class Turns {
  private static final long PATIENCE_SECONDS = 20;

  private final Map<Long, ReentrantLock> locks = new ConcurrentHashMap<>();

  /** Work that may read and write files. */
  @FunctionalInterface
  interface Work {
    void run() throws IOException;
  }

  /** Waits for the turn as long as it takes. */
  void inBackground(long userId, Work work) throws IOException {
    lock(userId).lock();
    holding(userId, work);
  }

  /** Waits only for as long as a person would. */
  void forUser(long userId, Work work) throws IOException {
    try {
      if (!lock(userId).tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        throw Refusal.conflict("busy", "Your profile is being learned; try again in a minute.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
    holding(userId, work);
  }

  /** Whether someone waits for the turn, so that a run should give it up. */
  boolean isWanted(long userId) {
    return lock(userId).hasQueuedThreads();
  }

  private void holding(long userId, Work work) throws IOException {
    try {
      work.run();
    } finally {
      lock(userId).unlock();
    }
  }

  private ReentrantLock lock(long userId) {
    return locks.computeIfAbsent(userId, id -> new ReentrantLock(true));
  }
}
