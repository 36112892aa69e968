package org.dikte.server.audio;

import java.util.concurrent.TimeUnit;

/** Whether anyone is dictating, so that work that can wait gives way. */
public final class Activity {
  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(3);

  private volatile long lastNanos = System.nanoTime() - QUIET_NANOS;

  /** Notes that live audio has just arrived. */
  public void heard() {
    lastNanos = System.nanoTime();
  }

  public boolean isQuiet() {
    return System.nanoTime() - lastNanos >= QUIET_NANOS;
  }
}
