package org.dikte.server.speakers;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;
import java.util.concurrent.ConcurrentMap;

/** Holds what was made for one speaker only while they work, so that memory follows the load. */
public final class InUse {
  private static final Duration KEPT = Duration.ofMinutes(15);

  private InUse() {}

  /** A map for any number of threads, whose entries go once they are not asked for. */
  public static <K, V> ConcurrentMap<K, V> map() {
    return Caffeine.newBuilder()
        .expireAfterAccess(KEPT)
        .scheduler(Scheduler.systemScheduler())
        .<K, V>build()
        .asMap();
  }
}
