package org.dikte.recognizer.lattice;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.recognizer.search.Lattice.Edge;

/**
 * A rescored lattice. A node is the start of a word in one n-gram state. An arc runs along an edge
 * of the lattice, through a hidden mark or none, to the start of the next word. Nodes and arcs are
 * numbered in topological order, and the last node is the end.
 */
public final class WordGraph {
  static final int START = 0;
  static final int NO_EDGE = -1;
  static final int NO_ARC = -1;
  private static final int STRIDE = 6;

  private final List<Edge> edges;
  private final HiddenMarks marks;
  private final double posteriorScale;
  private History history;

  /** For each node, the score of the best path to it, that path's last arc, and its newest arc. */
  private final IntArrayList scores = IntArrayList.of(0);

  private final IntArrayList bestArcs = IntArrayList.of(NO_ARC);
  private final IntArrayList lastArcs = IntArrayList.of(NO_ARC);

  /** For each arc: from, to, edge, mark, score, and the previous arc into the same node. */
  private int[] arcs = new int[1024 * STRIDE];

  private int arcCount;

  /**
   * A word on the best path.
   *
   * @param markBefore the word id of the mark that was meant before it, or {@link HiddenMarks#NONE}
   */
  public record Step(Edge edge, int markBefore) {}

  WordGraph(List<Edge> edges, History history, HiddenMarks marks, double posteriorScale) {
    this.edges = edges;
    this.history = history;
    this.marks = marks;
    this.posteriorScale = posteriorScale;
  }

  /** The words of the best path, without fillers. */
  public List<Step> bestPath() {
    List<Step> steps = new ArrayList<>();
    for (int arc = bestArcs.getInt(end()); from(arc) != START; arc = bestArcs.getInt(from(arc))) {
      Edge edge = edge(edgeOf(arc));
      int mark = arcs[bestArcs.getInt(from(arc)) * STRIDE + 3];
      if (!edge.isFiller()) {
        steps.add(new Step(edge, mark == HiddenMarks.NONE ? mark : marks.word(mark)));
      }
    }
    Collections.reverse(steps);
    return steps;
  }

  /** Where the best path leaves off, for the next segment. */
  public History history() {
    return history;
  }

  /** Adds an arc that ends a path of this score, and says whether it is the best into its node. */
  boolean addArc(int from, int edge, int mark, int to, int pathScore) {
    if (to == nodeCount()) {
      scores.add(Integer.MIN_VALUE);
      bestArcs.add(NO_ARC);
      lastArcs.add(NO_ARC);
    }
    int at = arcCount * STRIDE;
    arcs = IntArrays.grow(arcs, at + STRIDE);
    arcs[at] = from;
    arcs[at + 1] = to;
    arcs[at + 2] = edge;
    arcs[at + 3] = mark;
    arcs[at + 4] = pathScore - score(from);
    arcs[at + 5] = lastArcs.set(to, arcCount);
    boolean best = pathScore > score(to);
    if (best) {
      scores.set(to, pathScore);
      bestArcs.set(to, arcCount);
    }
    arcCount++;
    return best;
  }

  void endWith(History history) {
    this.history = history;
  }

  /** A score as the natural logarithm of a weight, flattened for posteriors. */
  double logWeight(int score) {
    return posteriorScale * score / AcousticScores.UNITS_PER_NAT;
  }

  int nodeCount() {
    return scores.size();
  }

  int end() {
    return nodeCount() - 1;
  }

  int score(int node) {
    return scores.getInt(node);
  }

  int lastArcInto(int node) {
    return lastArcs.getInt(node);
  }

  int edgeCount() {
    return edges.size();
  }

  Edge edge(int index) {
    return edges.get(index);
  }

  int arcCount() {
    return arcCount;
  }

  int from(int arc) {
    return arcs[arc * STRIDE];
  }

  int to(int arc) {
    return arcs[arc * STRIDE + 1];
  }

  int edgeOf(int arc) {
    return arcs[arc * STRIDE + 2];
  }

  /** How far the best path through an arc is behind the best path into the same node. */
  int regret(int arc) {
    return score(to(arc)) - score(from(arc)) - arcs[arc * STRIDE + 4];
  }

  int previousArcIntoSameNode(int arc) {
    return arcs[arc * STRIDE + 5];
  }
}
