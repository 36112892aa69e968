package org.dikte.recognizer.search;

/**
 * What may be said: an automaton over word ids, with at most one arc for a word from each state. A
 * state may also back off to another, and then offers that state's words at a cost.
 */
public interface Grammar {
  int NO_STATE = -1;

  /** Receives the arcs of a state. */
  @FunctionalInterface
  interface ArcVisitor {
    void visit(int word, float log10Probability, int nextState);
  }

  void forEachArc(int state, ArcVisitor visitor);

  /** The weight of an arc that {@link #forEachArc} gives for this state. */
  float log10Probability(int state, int word);

  /** Whether the speech may end in this state. */
  boolean isFinal(int state);

  default int backoffState(int state) {
    return NO_STATE;
  }

  default float log10Backoff(int state) {
    return 0;
  }
}
