package org.dikte.server.http;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Tells a lack of space, which passes, from other failures. */
public final class FullDisk {
  public static final String CODE = "disk-full";

  /** Java gives no error number. These are the words of Unix, Windows and SQLite. */
  private static final Pattern SIGNS =
      Pattern.compile(
          "No space left on device|quota exceeded|not enough space on the disk|SQLITE_FULL|SQLITE_IOERR_SHMSIZE");

  private FullDisk() {}

  public static boolean caused(Throwable failure) {
    return ExceptionUtils.stream(failure)
        .anyMatch(
            cause ->
                (cause instanceof IOException || cause instanceof SQLException)
                    && SIGNS.matcher(String.valueOf(cause.getMessage())).find());
  }

  /** What to answer, if this is why something failed. */
  public static Optional<Refusal> refusal(Throwable failure) {
    return caused(failure)
        ? Optional.of(new Refusal(507, CODE, "The server's disk is full, so this was not stored."))
        : Optional.empty();
  }
}
