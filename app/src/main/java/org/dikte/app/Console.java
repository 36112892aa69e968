package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintStream;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Where a command reads and prints: results to {@code out}, progress and messages to {@code err}.
 *
 * @param interactive whether a person is watching {@code err}
 */
public record Console(InputStream in, PrintStream out, PrintStream err, boolean interactive) {
  private static final int BAR_COLUMNS = 78;

  /** The streams of this process, in UTF-8 whatever the locale. */
  @OwnsStandardStreams
  public static Console standard() {
    return new Console(
        System.in,
        new PrintStream(System.out, false, UTF_8),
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

  /** Starts a progress bar, which is drawn only for a person and for more than one step. */
  public Progress progress(String task, long steps) {
    if (!interactive || steps <= 1) {
      return new Progress(null);
    }
    return new Progress(
        new ProgressBarBuilder()
            .setTaskName(task)
            .setInitialMax(steps)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(250)
            .setConsumer(new ConsoleProgressBarConsumer(err, BAR_COLUMNS))
            .clearDisplayOnFinish()
            .build());
  }

  /** The progress of one task. Any thread may step it. */
  public record Progress(@Nullable ProgressBar bar) implements AutoCloseable {
    public void step(long steps) {
      if (bar != null) {
        bar.stepBy(steps);
      }
    }

    @Override
    public void close() {
      if (bar != null) {
        bar.close();
      }
    }
  }
}
