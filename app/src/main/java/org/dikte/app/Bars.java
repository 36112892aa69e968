package org.dikte.app;

import org.dikte.learning.profile.Observer;

/** Shows each task as a progress bar in turn. */
public final class Bars implements Observer, AutoCloseable {
  private final Console console;
  private Progress progress;

  public Bars(Console console) {
    this.console = console;
    this.progress = console.progress("", 0);
  }

  @Override
  public void begin(String task, int steps) {
    progress.close();
    progress = console.progress(task, steps);
  }

  @Override
  public void step() {
    progress.step(1);
  }

  @Override
  public void tell(String message) {
    progress.clear();
    console.tell(message);
  }

  /** Takes the present bar away, so that results can be printed. */
  public void endTask() {
    progress.close();
  }

  @Override
  public void close() {
    endTask();
  }
}
