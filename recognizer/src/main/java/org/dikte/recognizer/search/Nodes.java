package org.dikte.recognizer.search;

import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * The storage of a {@link Network}. A node is the offset of its fields in one array. An edge is a
 * long, with its score above its target, and a node's edges are adjacent, best first.
 */
final class Nodes {
  static final int NONE = -1;

  /** The node's HMM, or {@link #NONE} for a junction, which takes no time. */
  static final int HMM = 0;

  /** {@link #NONE} until the node is expanded. */
  static final int FIRST_EDGE = 1;

  static final int END_EDGE = 2;

  /** For the search: an HMM's place among the active ones, or when a junction was last crossed. */
  static final int MARK = 3;

  /** For the search: the best score that crossed a junction at that time. */
  static final int CROSSING_SCORE = 4;

  /** An HMM has this instead: the one phone that all its edges lead to, or the end of the word. */
  static final int NEXT_PHONE = CROSSING_SCORE;

  /** How the node expands, below a third argument. The arguments' meaning depends on that kind. */
  private static final int KIND_AND_DETAIL = 5;

  static final int FROM = 6;
  static final int TO = 7;
  private static final int KIND_BITS = 3;
  private static final int STRIDE = 8;

  int[] fields = new int[1024];
  long[] edges = new long[1024];
  private int size;
  private int edgeCount;

  int count() {
    return size / STRIDE;
  }

  void clear() {
    size = 0;
    edgeCount = 0;
  }

  int add(int hmm, int nextPhone, int kind, int from, int to, int detail) {
    int node = size;
    size += STRIDE;
    fields = Growth.to(fields, size);
    fields[node + HMM] = hmm;
    fields[node + FIRST_EDGE] = NONE;
    fields[node + MARK] = NONE;
    fields[node + NEXT_PHONE] = nextPhone;
    fields[node + KIND_AND_DETAIL] = detail << KIND_BITS | kind;
    fields[node + FROM] = from;
    fields[node + TO] = to;
    return node;
  }

  int kind(int node) {
    return fields[node + KIND_AND_DETAIL] & (1 << KIND_BITS) - 1;
  }

  int detail(int node) {
    return fields[node + KIND_AND_DETAIL] >> KIND_BITS;
  }

  /** Starts a node's edges. No other node may be expanded until they are all added. */
  void startEdges(int node) {
    fields[node + FIRST_EDGE] = edgeCount;
    fields[node + END_EDGE] = edgeCount;
  }

  /** Inserts by score alone, so that the order never depends on which node was made first. */
  void addEdge(int node, int target, int score) {
    edges = LongArrays.grow(edges, edgeCount + 1);
    int at = edgeCount++;
    for (; at > fields[node + FIRST_EDGE] && score(edges[at - 1]) < score; at--) {
      edges[at] = edges[at - 1];
    }
    edges[at] = (long) score << Integer.SIZE | target;
    fields[node + END_EDGE] = edgeCount;
  }

  static int score(long edge) {
    return (int) (edge >> Integer.SIZE);
  }

  static int target(long edge) {
    return (int) edge;
  }
}
