package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Repeats commands in turns, so that a drift in the machine's speed falls on all alike. */
public final class Rounds {
  /** A command, and the file for its results. */
  public record Turn(List<?> command, Path output) {}

  private Rounds() {}

  /** The median cost of each command, in order. */
  public static List<Usage> medians(List<Turn> turns, int rounds)
      throws IOException, InterruptedException {
    List<List<Usage>> runs = new ArrayList<>();
    turns.forEach(turn -> runs.add(new ArrayList<>()));
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < turns.size(); i++) {
        runs.get(i).add(Usage.of(turns.get(i).command(), turns.get(i).output()));
      }
    }
    return runs.stream().map(Usage::median).toList();
  }
}
