package org.dikte.lm;

import java.util.stream.IntStream;

/** Whether arrays from a file form the automaton that {@link NgramModel} describes. */
final class Soundness {
  /** Beyond any sum of the weights that an ARPA file may have. */
  private static final float MAX_LOG10 = 10_000;

  private Soundness() {}

  static boolean holdsFor(NgramModel model) {
    return hasSoundLevels(model) && hasSoundStates(model) && hasSoundArcs(model);
  }

  private static boolean hasSoundLevels(NgramModel model) {
    return model.order() <= NgramModel.MAX_ORDER
        && model.firstState(0) == 0
        && model.firstState(1) == 1
        && IntStream.range(0, model.order())
            .allMatch(length -> model.firstState(length) <= model.firstState(length + 1))
        && model.firstArc(0) == 0
        && model.endArc(0) == model.vocabulary().size()
        && model.firstArc(model.stateCount()) == model.arcCount();
  }

  /** Backing off shortens the context, so it ends. */
  private static boolean hasSoundStates(NgramModel model) {
    for (int state = 0; state < model.stateCount(); state++) {
      int shorter = model.backoffState(state);
      boolean backsOff =
          state == NgramModel.EMPTY_STATE
              ? shorter == -1
              : shorter >= 0 && shorter < model.firstState(model.contextLength(state));
      if (!backsOff
          || model.firstArc(state) > model.endArc(state)
          || !isWeight(model.log10Backoff(state))) {
        return false;
      }
    }
    return true;
  }

  /** Words rise within a state, and each longer context is reached once, in the states' order. */
  private static boolean hasSoundArcs(NgramModel model) {
    int unreached = 1;
    for (int state = 0; state < model.stateCount(); state++) {
      int length = model.contextLength(state) + 1;
      int previous = -1;
      for (int arc = model.firstArc(state); arc < model.endArc(state); arc++) {
        int word = model.arcWord(arc);
        int next = model.arcNextState(arc);
        if (word <= previous
            || word >= model.vocabulary().size()
            || next < 0
            || next >= model.firstState(Math.min(length + 1, model.order()))
            || (next >= model.firstState(length) && next != unreached++)
            || !isWeight(model.arcLog10Probability(arc))) {
          return false;
        }
        previous = word;
      }
      if (state + 1 == model.firstState(length)
          && unreached != model.firstState(Math.min(length + 1, model.order()))) {
        return false;
      }
    }
    return unreached == model.stateCount();
  }

  private static boolean isWeight(float log10) {
    return Math.abs(log10) <= MAX_LOG10;
  }
}
