package org.dikte.recognizer;

import java.util.List;
import org.dikte.acoustic.Hmms;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.recognizer.search.Grammar;
import org.dikte.recognizer.search.Pronunciations;

/** A gap between two known neighbours, which the words {@code 0} to {@code count - 1} fill. */
record GapGrammar(int count, Neighbours neighbours, Filling filling) implements Grammar {
  /** How the gap is filled. */
  enum Filling {
    /** By one word. Paths meet again after it, so only the best is found. */
    ONE,
    /** By one word, which leads to states of its own: the best path through each is found. */
    EACH,
    /** By any number of words, each at a cost; without it a phone loop spells out every breath. */
    LOOP
  }

  private static final float LOG10_LOOP_WEIGHT = -0.6f;

  /** Word {@code w} leads to state {@code FILLED + 2w}, and what is said after it to the next. */
  private static final int FILLED = 2;

  private static final int BEFORE = 0;
  private static final int GAP = 1;

  int start() {
    return neighbours.before().isEmpty() ? GAP : BEFORE;
  }

  /** The word on the paths that end in a state. */
  static int wordBefore(int state) {
    return (state - FILLED) / 2;
  }

  /** The gap's words and, numbered after them, the two neighbours. */
  Pronunciations withNeighbours(Hmms hmms, Pronunciations words) {
    return words
        .with(hmms, count, said(neighbours.before()))
        .with(hmms, count + 1, said(neighbours.after()));
  }

  @Override
  public void forEachArc(int state, ArcVisitor visitor) {
    boolean repeats = filling == Filling.LOOP;
    if (state == BEFORE) {
      visitor.visit(count, 0, GAP);
    }
    if (state == GAP || (repeats && state == FILLED)) {
      for (int word = 0; word < count; word++) {
        int next = filling == Filling.EACH ? FILLED + 2 * word : FILLED;
        visitor.visit(word, log10Probability(state, word), next);
      }
    }
    if (state >= FILLED && !isFinal(state)) {
      visitor.visit(count + 1, 0, state + 1);
    }
  }

  @Override
  public float log10Probability(int state, int word) {
    return word < count && filling == Filling.LOOP ? LOG10_LOOP_WEIGHT : 0;
  }

  @Override
  public boolean isFinal(int state) {
    return state >= FILLED && (neighbours.after().isEmpty() || state % 2 == 1);
  }

  private static List<Pronunciation> said(List<String> phones) {
    return phones.isEmpty() ? List.of() : List.of(new Pronunciation(phones, 1));
  }
}
