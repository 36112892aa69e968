package org.dikte.lexicon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The graphones of a model. They are numbered so that those of one letter are adjacent. */
final class Graphones {
  /** A graphone with less than this share of its letter comes from abbreviations and mistakes. */
  private static final double MIN_SHARE = 1e-4;

  private final List<Graphone> graphones;
  private final Map<Graphone, Integer> ids = new HashMap<>();
  private final int[] codePoints;
  private final int[] letterOf;
  private final int[] firstOfLetter;

  Graphones(List<Graphone> unsorted) {
    graphones =
        unsorted.stream()
            .sorted(Comparator.comparingInt(Graphone::letter).thenComparing(Graphone::token))
            .toList();
    codePoints = graphones.stream().mapToInt(Graphone::letter).distinct().toArray();
    letterOf = graphones.stream().mapToInt(graphone -> letter(graphone.letter())).toArray();
    firstOfLetter = new int[codePoints.length + 1];
    for (int id = 0; id < graphones.size(); id++) {
      ids.put(graphones.get(id), id);
      firstOfLetter[letterOf[id] + 1] = id + 1;
    }
  }

  /** The graphones of these alignments that are common enough to learn. */
  static Graphones commonIn(List<List<Graphone>> alignments) {
    Map<Graphone, Integer> counts = new HashMap<>();
    alignments.forEach(word -> word.forEach(graphone -> counts.merge(graphone, 1, Integer::sum)));
    Map<Integer, Integer> totals = new HashMap<>();
    counts.forEach((graphone, count) -> totals.merge(graphone.letter(), count, Integer::sum));
    counts
        .entrySet()
        .removeIf(e -> e.getValue() < MIN_SHARE * totals.getOrDefault(e.getKey().letter(), 0));
    return new Graphones(List.copyOf(counts.keySet()));
  }

  int size() {
    return graphones.size();
  }

  int letterCount() {
    return codePoints.length;
  }

  /** The number of a letter; negative if no graphone has it. */
  int letter(int codePoint) {
    return Arrays.binarySearch(codePoints, codePoint);
  }

  /** The letter's graphones are {@code first(letter)} up to {@code first(letter + 1)}. */
  int first(int letter) {
    return firstOfLetter[letter];
  }

  int[] letters(int[] path) {
    return Arrays.stream(path).map(id -> letterOf[id]).toArray();
  }

  List<String> phones(int id) {
    return graphones.get(id).phones();
  }

  List<String> phones(int[] path) {
    List<String> phones = new ArrayList<>();
    for (int id : path) {
      phones.addAll(phones(id));
    }
    return phones;
  }

  List<String> tokens() {
    return graphones.stream().map(Graphone::token).toList();
  }

  /** The alignments as paths of ids, without those that use a graphone which was left out. */
  List<int[]> paths(List<List<Graphone>> alignments) {
    return alignments.stream()
        .filter(ids.keySet()::containsAll)
        .map(word -> word.stream().mapToInt(g -> Objects.requireNonNull(ids.get(g))).toArray())
        .toList();
  }

  static int[] reversed(int[] path) {
    int[] reversed = new int[path.length];
    Arrays.setAll(reversed, i -> path[path.length - 1 - i]);
    return reversed;
  }
}
