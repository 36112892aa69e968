package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintStream;

/**
 * Where a command reads and prints: results to {@code out}, progress and messages to {@code err}.
 *
 * @param interactive whether a person is watching {@code err}
 */
public record Console(InputStream in, PrintStream out, PrintStream err, boolean interactive) {
  /**
   * The streams of this process, in UTF-8 whatever the locale. What a library prints goes to
   * standard error from here on, so that it cannot end up in a report.
   */
  @OwnsStandardStreams
  public static Console standard() {
    PrintStream out = new PrintStream(System.out, false, UTF_8);
    System.setOut(System.err);
    return new Console(
        System.in,
        out,
        new PrintStream(System.err, true, UTF_8),
        Boolean.getBoolean("dikte.terminal"));
  }

  /** Prints a line of the result. It ends in a line feed on every platform. */
  public void print(String line) {
    out.print(line + "\n");
  }

  /** Prints a message that is no part of the result. */
  public void tell(String message) {
    err.print("dikte: " + message + "\n");
  }

  /** Starts a progress bar, which is drawn only for a person, and only once the work runs long. */
  public Progress progress(String task, long steps) {
    return new Progress(this, task, steps);
  }
}
