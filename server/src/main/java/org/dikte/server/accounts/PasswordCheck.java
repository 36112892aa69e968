package org.dikte.server.accounts;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Tries passwords, slowly. After five wrong ones for a name, each further try must wait twice as
 * long as the last. One hash is worked out at a time, so guessing cannot starve dictation.
 */
public final class PasswordCheck {
  private static final int FREE_TRIES = 5;
  private static final Duration FIRST_WAIT = Duration.ofSeconds(30);
  private static final int MAX_DOUBLINGS = 5;
  private static final Duration REMEMBERED = Duration.ofHours(1);
  private static final int MAX_WAITING = 16;

  private final Accounts accounts;
  private final Audit audit;
  private final Clock clock;
  private final Semaphore waiting = new Semaphore(MAX_WAITING);

  /** By the digest of the name, whether or not it has an account. Guarded by this. */
  private final Map<String, Failures> failures = new HashMap<>();

  /** The password was not tried. */
  public static final class Throttled extends Exception {
    private final Duration delay;

    Throttled(Duration delay) {
      this.delay = delay;
    }

    public Duration delay() {
      return delay;
    }
  }

  private record Failures(int count, Instant last) {
    Instant nextTry() {
      if (count < FREE_TRIES) {
        return Instant.MIN;
      }
      return last.plus(FIRST_WAIT.multipliedBy(1L << Math.min(count - FREE_TRIES, MAX_DOUBLINGS)));
    }
  }

  public PasswordCheck(Accounts accounts, Audit audit, Clock clock) {
    this.accounts = accounts;
    this.audit = audit;
    this.clock = clock;
  }

  /** The user of this name, if the password is theirs. */
  public Optional<User> verify(String name, String password) throws Throttled {
    if (!waiting.tryAcquire()) {
      throw new Throttled(FIRST_WAIT);
    }
    try {
      return tryAlone(name, password);
    } finally {
      waiting.release();
    }
  }

  private synchronized Optional<User> tryAlone(String name, String password) throws Throttled {
    Instant now = clock.instant();
    failures.values().removeIf(old -> old.last().plus(REMEMBERED).isBefore(now));
    String key = DigestUtils.sha256Hex(Accounts.fold(name));
    Failures before = failures.getOrDefault(key, new Failures(0, now));
    if (now.isBefore(before.nextTry())) {
      throw new Throttled(Duration.between(now, before.nextTry()));
    }
    Optional<User> user = accounts.find(name).map(Accounts.Account::user);
    if (accounts.passwordMatches(name, password)) {
      failures.remove(key);
      return user;
    }
    failures.put(key, new Failures(before.count() + 1, now));
    user.ifPresent(known -> audit.record(known, "wrong-password"));
    return Optional.empty();
  }
}
