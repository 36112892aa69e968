package org.dikte.server;

import java.time.Duration;

/**
 * The limits that whoever runs a server may set.
 *
 * @param uploadBytes the size of one uploaded file
 * @param idleTime after which a browser must sign in again
 * @param audioKept after which audio is deleted
 */
public record Limits(long uploadBytes, Duration idleTime, Duration audioKept) {
  public static final Limits DEFAULT =
      new Limits(100L << 20, Duration.ofMinutes(30), Duration.ofDays(30));
}
