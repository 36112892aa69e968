package org.dikte.learning.profile;

/** Follows a run of learning. It is called on the thread that started the run. */
public interface Observer {
  /** Says nothing. */
  Observer SILENT = new Observer() {};

  /** A task of so many steps begins, and the one before it is over. */
  default void begin(String task, int steps) {}

  default void step() {}

  /** Something that a user should know, such as why a recording is left out. */
  default void tell(String message) {}
}
