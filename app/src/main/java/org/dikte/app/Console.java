package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.output.ProxyOutputStream;
import org.dikte.corpora.io.InputException;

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
  @SuppressWarnings("SystemConsoleNull") // On Java 22 to 24, a log gets a needless progress bar.
  public static Console standard() {
    System.setOut(System.err);
    // Java only tells whether input and output are a terminal, so the Unix launcher asks of err.
    String terminal = System.getProperty("dikte.terminal");
    return new Console(
        System.in,
        stoppingAtFailure(new FileOutputStream(FileDescriptor.out)),
        new PrintStream(System.err, true, UTF_8),
        terminal == null ? System.console() != null : Boolean.parseBoolean(terminal));
  }

  /** A plain {@link PrintStream} would let the work go on after a full disk or a closed pipe. */
  private static PrintStream stoppingAtFailure(OutputStream out) {
    OutputStream strict =
        new ProxyOutputStream(out) {
          @Override
          protected void handleIOException(IOException e) {
            throw new UncheckedIOException(
                new InputException("the output could not be written in full: " + e.getMessage()));
          }
        };
    return new PrintStream(strict, false, UTF_8);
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
