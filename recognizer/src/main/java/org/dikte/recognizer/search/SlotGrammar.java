package org.dikte.recognizer.search;

import java.util.Arrays;
import java.util.List;

/**
 * A row of slots, each filled by one of its equally likely words. State {@code i} stands before
 * slot {@code i}, so a search starts in {@link #START}.
 */
public final class SlotGrammar implements Grammar {
  public static final int START = 0;

  private final List<int[]> slots;
  private final boolean repeats;

  private SlotGrammar(List<int[]> slots, boolean repeats) {
    this.slots = slots;
    this.repeats = repeats;
  }

  /** Exactly one word of a list. */
  public static SlotGrammar oneOf(int... words) {
    return new SlotGrammar(List.of(words), false);
  }

  /** Any number of words of a list; with a word for each phone, a phone loop. */
  public static SlotGrammar loop(int... words) {
    return new SlotGrammar(List.of(words), true);
  }

  /** These words in this order: forced alignment. */
  public static SlotGrammar sequence(int... words) {
    return new SlotGrammar(Arrays.stream(words).mapToObj(word -> new int[] {word}).toList(), false);
  }

  @Override
  public void forEachArc(int state, ArcVisitor visitor) {
    if (state < slots.size()) {
      for (int word : slots.get(state)) {
        visitor.visit(word, log10Probability(state, word), repeats ? state : state + 1);
      }
    }
  }

  @Override
  public float log10Probability(int state, int word) {
    return (float) -Math.log10(slots.get(state).length);
  }

  @Override
  public boolean isFinal(int state) {
    return repeats || state == slots.size();
  }
}
