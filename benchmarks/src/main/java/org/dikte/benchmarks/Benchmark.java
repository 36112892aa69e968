package org.dikte.benchmarks;

import java.io.IOException;
import org.dikte.app.Console;

/** A subcommand of {@code benchmarks/run}. */
public interface Benchmark {
  /** Measures, and prints the result. A thrown {@link IOException} is printed as a message. */
  void run(Console console) throws IOException, InterruptedException;
}
