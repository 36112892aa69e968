package org.dikte.recognizer.lattice;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.dikte.recognizer.search.Lattice.Edge;

/**
 * The posteriors of one acoustic model's graph, kept to be asked about the words of a reading that
 * was found some other way, and whose times therefore differ a little.
 */
public final class Witness {
  private static final double NEGLIGIBLE = 1e-6;

  private final Int2ObjectMap<List<Claim>> claims = new Int2ObjectOpenHashMap<>();

  private record Claim(int start, int end, double probability) {}

  /** Takes a graph whose words come {@code earlyFrames} before those that it is asked about. */
  public Witness(WordGraph graph, int earlyFrames) {
    double[] posteriors = Posteriors.ofEdges(graph);
    for (int index = 0; index < posteriors.length; index++) {
      Edge edge = graph.edge(index);
      if (posteriors[index] > NEGLIGIBLE && !edge.isFiller()) {
        claims
            .computeIfAbsent(edge.word(), word -> new ArrayList<>())
            .add(
                new Claim(edge.start() + earlyFrames, edge.end() + earlyFrames, posteriors[index]));
      }
    }
  }

  /** The probability of a word at the frame where it is likeliest; of its weakest unit. */
  public double share(JoinedWord word) {
    double share = 1;
    for (WordGraph.Step step : word.steps()) {
      share = Math.min(share, share(step.edge()));
    }
    return share;
  }

  private double share(Edge edge) {
    double[] frames = new double[edge.end() - edge.start()];
    double most = 0;
    for (Claim claim : claims.getOrDefault(edge.word(), List.of())) {
      int end = Math.min(claim.end(), edge.end());
      for (int frame = Math.max(claim.start(), edge.start()); frame < end; frame++) {
        frames[frame - edge.start()] += claim.probability();
        most = Math.max(most, frames[frame - edge.start()]);
      }
    }
    return most;
  }
}
