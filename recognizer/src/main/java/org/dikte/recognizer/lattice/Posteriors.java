package org.dikte.recognizer.lattice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.dikte.lm.Subwords;
import org.dikte.recognizer.search.Lattice.Edge;

/**
 * How likely each word is at a moment, summed over all paths by the forward-backward algorithm
 * (Wessel, Schlüter, Macherey and Ney, 2001). A word of several units is a chain of arcs, and all
 * chains that spell one word count for it.
 */
public final class Posteriors {
  private static final double NEGLIGIBLE = 1e-5;
  private static final double NEGLIGIBLE_ARC = 1e-7;

  private final WordGraph graph;
  private final IntFunction<String> units;
  private final int[] middles;
  private final List<Map<String, Double>> words = new ArrayList<>();

  // The probability that a path takes each arc, and that it passes each node.
  private final double[] arcs;
  private final double[] nodes;

  /** For each node, the probability that the word before it goes on. */
  private final double[] goesOn;

  // The arcs along which a word goes on: for each node the first, and for each arc the next.
  private final int[] firstOnward;
  private final int[] nextOnward;

  /** The text of each edge, once it has been asked for. */
  private final String[] texts;

  private Posteriors(WordGraph graph, List<JoinedWord> path, IntFunction<String> units) {
    this.graph = graph;
    this.units = units;
    middles = new int[path.size()];
    for (JoinedWord word : path) {
      middles[words.size()] = (word.start() + word.end()) / 2;
      words.add(new HashMap<>());
    }
    arcs = new double[graph.arcCount()];
    nodes = new double[graph.nodeCount()];
    goesOn = new double[graph.nodeCount()];
    firstOnward = new int[graph.nodeCount()];
    nextOnward = new int[graph.arcCount()];
    texts = new String[graph.edgeCount()];
  }

  /** For each word of a path, the probability of each word at its middle frame. */
  public static List<Map<String, Double>> along(
      WordGraph graph, List<JoinedWord> path, IntFunction<String> units) {
    Posteriors posteriors = new Posteriors(graph, path, units);
    weigh(graph, posteriors.arcs, posteriors.nodes);
    posteriors.linkOnwardArcs();
    posteriors.countWords();
    return posteriors.words;
  }

  /** The probability that a path takes each edge. */
  static double[] ofEdges(WordGraph graph) {
    double[] arcs = new double[graph.arcCount()];
    weigh(graph, arcs, new double[graph.nodeCount()]);
    double[] edges = new double[graph.edgeCount()];
    for (int arc = 0; arc < arcs.length; arc++) {
      if (graph.edgeOf(arc) != WordGraph.NO_EDGE) {
        edges[graph.edgeOf(arc)] += arcs[arc];
      }
    }
    return edges;
  }

  /** Forward sums are kept relative to each node's best path, so they need no logarithms. */
  private static void weigh(WordGraph graph, double[] arcs, double[] nodes) {
    double[] forward = new double[graph.nodeCount()];
    forward[WordGraph.START] = 1;
    for (int arc = 0; arc < arcs.length; arc++) {
      arcs[arc] = forward[graph.from(arc)] * Math.exp(graph.logWeight(-graph.regret(arc)));
      forward[graph.to(arc)] += arcs[arc];
    }
    nodes[graph.end()] = 1;
    for (int arc = arcs.length - 1; arc >= 0; arc--) {
      arcs[arc] = nodes[graph.to(arc)] * arcs[arc] / forward[graph.to(arc)];
      nodes[graph.from(arc)] += arcs[arc];
    }
  }

  /** A word goes on along a unit that continues it, and along a pause before such a unit. */
  private void linkOnwardArcs() {
    Arrays.fill(firstOnward, WordGraph.NO_ARC);
    for (int arc = arcs.length - 1; arc >= 0; arc--) {
      if (arcs[arc] > NEGLIGIBLE_ARC) {
        double onward = isSilent(arc) ? goesOn[graph.to(arc)] : continues(arc) ? 1 : 0;
        if (onward > 0) {
          int from = graph.from(arc);
          goesOn[from] += onward * arcs[arc] / nodes[from];
          nextOnward[arc] = firstOnward[from];
          firstOnward[from] = arc;
        }
      }
    }
  }

  private void countWords() {
    double[] whole = new double[graph.edgeCount()];
    for (int arc = 0; arc < arcs.length; arc++) {
      if (arcs[arc] > NEGLIGIBLE_ARC && !isSilent(arc) && !continues(arc)) {
        int edge = graph.edgeOf(arc);
        whole[edge] += arcs[arc] * (1 - goesOn[graph.to(arc)]);
        follow(graph.to(arc), text(arc), graph.edge(edge).start(), arcs[arc]);
      }
    }
    follow(WordGraph.START, "", 0, 1); // Units with nothing before them are words of their own.
    for (int edge = 0; edge < whole.length; edge++) {
      if (whole[edge] > NEGLIGIBLE) {
        count(texts[edge], graph.edge(edge).start(), graph.edge(edge).end(), whole[edge]);
      }
    }
  }

  /**
   * Counts the words that go on from a node, given their first letters and how likely those are.
   */
  private void follow(int node, String letters, int start, double probability) {
    for (int arc = firstOnward[node]; arc != WordGraph.NO_ARC; arc = nextOnward[arc]) {
      double share = probability * arcs[arc] / nodes[node];
      if (share > NEGLIGIBLE && isSilent(arc)) {
        follow(graph.to(arc), letters, start, share);
      } else if (share > NEGLIGIBLE) {
        Edge edge = graph.edge(graph.edgeOf(arc));
        String longer = letters + Subwords.letters(text(arc));
        int first = letters.isEmpty() ? edge.start() : start;
        count(longer, first, edge.end(), share * (1 - goesOn[graph.to(arc)]));
        follow(graph.to(arc), longer, first, share);
      }
    }
  }

  private void count(String word, int start, int end, double probability) {
    int found = Arrays.binarySearch(middles, start);
    for (int i = found < 0 ? -found - 1 : found; i < middles.length && middles[i] < end; i++) {
      words.get(i).put(word, words.get(i).getOrDefault(word, 0.0) + probability);
    }
  }

  private boolean isSilent(int arc) {
    return graph.edgeOf(arc) == WordGraph.NO_EDGE || graph.edge(graph.edgeOf(arc)).isFiller();
  }

  private boolean continues(int arc) {
    return Subwords.continues(text(arc));
  }

  private String text(int arc) {
    int edge = graph.edgeOf(arc);
    if (texts[edge] == null) {
      texts[edge] = units.apply(graph.edge(edge).word());
    }
    return texts[edge];
  }
}
