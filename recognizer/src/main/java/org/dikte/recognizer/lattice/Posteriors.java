package org.dikte.recognizer.lattice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dikte.recognizer.lattice.WordGraph.Step;
import org.dikte.recognizer.search.Lattice.Edge;

/**
 * How likely each word is at a moment, summed over all paths by the forward-backward algorithm
 * (Wessel, Schlüter, Macherey and Ney, 2001).
 */
public final class Posteriors {
  private static final double NEGLIGIBLE = 1e-5;

  private Posteriors() {}

  /** For each step of a path, the probability of each word id at its middle frame. */
  public static List<Map<Integer, Double>> along(WordGraph graph, List<Step> path) {
    int[] middles = new int[path.size()];
    List<Map<Integer, Double>> words = new ArrayList<>();
    for (Step step : path) {
      middles[words.size()] = (step.edge().start() + step.edge().end()) / 2;
      words.add(new HashMap<>());
    }
    double[] posteriors = ofEdges(graph);
    for (int index = 0; index < posteriors.length; index++) {
      Edge edge = graph.edge(index);
      if (posteriors[index] > NEGLIGIBLE && !edge.isFiller()) {
        int found = Arrays.binarySearch(middles, edge.start());
        for (int i = found < 0 ? -found - 1 : found;
            i < middles.length && middles[i] < edge.end();
            i++) {
          words
              .get(i)
              .put(edge.word(), words.get(i).getOrDefault(edge.word(), 0.0) + posteriors[index]);
        }
      }
    }
    return words;
  }

  /** Forward sums are kept relative to each node's best path, so they need no logarithms. */
  private static double[] ofEdges(WordGraph graph) {
    double[] forward = new double[graph.nodeCount()];
    double[] shares = new double[graph.arcCount()];
    forward[WordGraph.START] = 1;
    for (int arc = 0; arc < shares.length; arc++) {
      shares[arc] = forward[graph.from(arc)] * Math.exp(graph.logWeight(-graph.regret(arc)));
      forward[graph.to(arc)] += shares[arc];
    }
    double[] nodes = new double[graph.nodeCount()];
    double[] edges = new double[graph.edgeCount()];
    nodes[graph.end()] = 1;
    for (int arc = shares.length - 1; arc >= 0; arc--) {
      double posterior = nodes[graph.to(arc)] * shares[arc] / forward[graph.to(arc)];
      nodes[graph.from(arc)] += posterior;
      if (graph.edgeOf(arc) != WordGraph.NO_EDGE) {
        edges[graph.edgeOf(arc)] += posterior;
      }
    }
    return edges;
  }
}
