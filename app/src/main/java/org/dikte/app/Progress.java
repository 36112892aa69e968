package org.dikte.app;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** The progress of one task, on one line of standard error. Any thread may step it. */
public final class Progress implements AutoCloseable {
  private static final int COLUMNS = 72;
  private static final long QUIET_NANOS = 1_000_000_000;

  private final Console console;
  private final String task;
  private final long total;
  private final long startNanos = System.nanoTime();
  private long done;
  private @Nullable ProgressBar bar;

  Progress(Console console, String task, long total) {
    this.console = console;
    this.task = task;
    this.total = total;
  }

  public synchronized void step(long steps) {
    done += steps;
    if (bar == null && console.interactive() && System.nanoTime() - startNanos > QUIET_NANOS) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(250)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, COLUMNS))
              .build();
    }
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  /** Wipes the bar until its next update, to make room for other output. */
  public void clear() {
    if (bar != null) {
      draw(" ".repeat(COLUMNS));
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
    clear();
  }

  private void draw(String line) {
    console.err().print(line + "\r");
    console.err().flush();
  }
}
