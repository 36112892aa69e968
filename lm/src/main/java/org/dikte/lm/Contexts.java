package org.dikte.lm;

/** The words that each state of a model stands for, which the automaton itself does not keep. */
final class Contexts {
  private final NgramModel model;
  private final int[] parents;
  private final int[] lastWords;

  Contexts(NgramModel model) {
    this.model = model;
    parents = new int[model.stateCount()];
    lastWords = new int[model.stateCount()];
    // States are numbered in the order of the arcs that first reach them.
    int unreached = 1;
    for (int state = 0; unreached < parents.length; state++) {
      for (int arc = model.firstArc(state); arc < model.endArc(state); arc++) {
        if (model.arcNextState(arc) == unreached) {
          parents[unreached] = state;
          lastWords[unreached++] = model.arcWord(arc);
        }
      }
    }
  }

  /** Puts a state's context at the start of an array, and returns its length. */
  int copyWords(int state, int[] words) {
    int length = model.contextLength(state);
    for (int i = length - 1; i >= 0; i--) {
      words[i] = lastWords[state];
      state = parents[state];
    }
    return length;
  }
}
