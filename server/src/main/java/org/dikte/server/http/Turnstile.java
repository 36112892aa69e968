package org.dikte.server.http;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.io.function.IOSupplier;

/** Lets costly work in one at a time, in order, and refuses it at once when too much is waiting. */
public final class Turnstile {
  private static final Duration TRY_AGAIN = Duration.ofSeconds(10);

  private final Semaphore places;
  private final Lock turn = new ReentrantLock(true);
  private final String code;
  private final String message;

  /** Has places for so many {@code things}, and answers one more with the error {@code code}. */
  public Turnstile(int count, String code, String things) {
    this.places = new Semaphore(count);
    this.code = code;
    this.message = count + " " + things + " are waiting; try again soon.";
  }

  public <T> T pass(IOSupplier<T> work) throws IOException {
    return withPlace(() -> inTurn(work));
  }

  /** Holds a place for work that has something to do before it asks for its turn. */
  public <T> T withPlace(IOSupplier<T> work) throws IOException {
    if (!places.tryAcquire()) {
      throw new Refusal(429, code, message).retryAfter(TRY_AGAIN);
    }
    try {
      return work.get();
    } finally {
      places.release();
    }
  }

  /** For work that has a place. */
  public <T> T inTurn(IOSupplier<T> work) throws IOException {
    turn.lock();
    try {
      return work.get();
    } finally {
      turn.unlock();
    }
  }
}
