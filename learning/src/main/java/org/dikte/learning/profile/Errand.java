package org.dikte.learning.profile;

import java.io.IOException;
import org.dikte.recognizer.Workers;

/**
 * The work on one recording. An errand and its result are records of plain data, and it changes
 * nothing, so it may be run in another process, and more than once.
 */
public interface Errand<R> {
  /** Runs on this thread, and on any of the workers that are free. */
  R run(Desk desk, Workers workers) throws IOException;
}
