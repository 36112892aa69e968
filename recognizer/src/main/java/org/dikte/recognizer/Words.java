package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.search.Lattice.Edge;

/** The words that a model can hear: its vocabulary, and after that the words added to it. */
record Words(Vocabulary vocabulary, Vocabulary added) {
  Words(Vocabulary vocabulary) {
    this(vocabulary, Vocabulary.of(List.of()));
  }

  int addedCount() {
    return added.size() - Vocabulary.FIRST_WORD;
  }

  /** A word's id, or {@link Vocabulary#UNKNOWN}. */
  int id(String word) {
    int index = added.id(word) - Vocabulary.FIRST_WORD;
    return index < 0 ? vocabulary.id(word) : vocabulary.size() + index;
  }

  /** The ids of those words that are known. */
  int[] knownIds(Collection<String> words) {
    int[] ids = new int[words.size()];
    int count = 0;
    for (String word : words) {
      ids[count] = id(word);
      count += ids[count] == Vocabulary.UNKNOWN ? 0 : 1;
    }
    return Arrays.copyOf(ids, count);
  }

  String text(int id) {
    return id < vocabulary.size()
        ? vocabulary.word(id)
        : added.word(id - vocabulary.size() + Vocabulary.FIRST_WORD);
  }

  /** The units on a path, without its fillers. A word may be in pieces. */
  List<String> unitsAlong(List<Edge> path) {
    List<String> words = new ArrayList<>();
    for (Edge edge : path) {
      if (!edge.isFiller()) {
        words.add(text(edge.word()));
      }
    }
    return words;
  }

  Words with(Collection<String> words) {
    List<String> more = new ArrayList<>(added.words());
    words.stream().filter(word -> !vocabulary.contains(word)).forEach(more::add);
    return new Words(vocabulary, Vocabulary.of(more));
  }
}
