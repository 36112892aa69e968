package org.dikte.recognizer.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.scoring.Alignment;

/** Other words in place of those of a reading from {@code from} up to {@code to}. */
record Variation(int from, int to, List<Integer> words) {
  /** Two readings that differ for longer than this have lost each other. */
  private static final int MAX_WORDS = 10;

  /** Adds each run of words in which another reading differs, and each word of such a run. */
  static void collect(List<Integer> reading, List<Integer> other, Set<Variation> into) {
    int place = 0;
    int otherPlace = 0;
    int start = 0;
    int otherStart = 0;
    for (Alignment.Step step : align(reading, other).steps()) {
      if (step.kind() == Alignment.Kind.CORRECT) {
        add(reading, start, place, other.subList(otherStart, otherPlace), into);
        start = place + 1;
        otherStart = otherPlace + 1;
      } else if (step.kind() == Alignment.Kind.SUBSTITUTION) {
        add(reading, place, place + 1, List.of(other.get(otherPlace)), into);
      }
      place += step.kind() == Alignment.Kind.INSERTION ? 0 : 1;
      otherPlace += step.kind() == Alignment.Kind.DELETION ? 0 : 1;
    }
    add(reading, start, place, other.subList(otherStart, otherPlace), into);
  }

  static Alignment align(List<Integer> reading, List<Integer> other) {
    return Alignment.of(
        reading.stream().map(String::valueOf).toList(),
        other.stream().map(String::valueOf).toList());
  }

  /** An insertion or a deletion takes in a neighbour, so that it has words on both sides. */
  private static void add(
      List<Integer> reading, int from, int to, List<Integer> words, Set<Variation> into) {
    if ((from == to && words.isEmpty()) || Math.max(to - from, words.size()) > MAX_WORDS) {
      return;
    }
    boolean lopsided = from == to || words.isEmpty();
    int first = lopsided && from > 0 ? from - 1 : from;
    int end = lopsided && from == 0 && to < reading.size() ? to + 1 : to;
    into.add(new Variation(first, end, new Variation(from, to, words).within(reading, first, end)));
  }

  /** The reading from {@code first} up to {@code end}, with this change made. */
  List<Integer> within(List<Integer> reading, int first, int end) {
    List<Integer> changed = new ArrayList<>(reading.subList(first, from));
    changed.addAll(words);
    changed.addAll(reading.subList(to, end));
    return changed;
  }
}
