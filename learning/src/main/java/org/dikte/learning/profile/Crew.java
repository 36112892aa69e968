package org.dikte.learning.profile;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Runs the errands of learning somewhere else than on this process's workers. */
public interface Crew {
  /** Gives the results to the calling thread in order. The first failure ends the run. */
  <R> void run(Desk desk, List<Errand<R>> errands, Consumer<R> results) throws IOException;
}
