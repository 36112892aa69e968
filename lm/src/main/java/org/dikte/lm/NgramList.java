package org.dikte.lm;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * N-grams gathered in any order, to become an {@link NgramTrie}. Of duplicates the likeliest is
 * kept. A missing prefix gets the probability that backing off gives it, and a missing unigram is
 * impossible.
 */
final class NgramList {
  private static final float MISSING = Float.NEGATIVE_INFINITY;

  private final Vocabulary vocabulary;
  private final List<Level> levels = new ArrayList<>();

  NgramList(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    for (int word = 0; word < vocabulary.size(); word++) {
      add(new int[] {word}, 1, NgramModel.IMPOSSIBLE, 0);
    }
  }

  /** Adds the n-gram at the start of an array. */
  void add(int[] words, int length, float log10Probability, float log10Backoff) {
    while (levels.size() < length) {
      levels.add(new Level(levels.size() + 1));
    }
    levels.get(length - 1).add(words, 0, log10Probability, log10Backoff);
  }

  /** Adds the chosen arcs of a model up to a length, unless they hold a word that is not here. */
  void addAll(NgramModel model, int order, IntPredicate chosen) {
    int[] ids = model.vocabulary().idsIn(vocabulary);
    IntPredicate isHere = word -> word == Vocabulary.UNKNOWN || ids[word] != Vocabulary.UNKNOWN;
    var contexts = new Contexts(model);
    int[] words = new int[model.order()];
    for (int state = 0; state < model.firstState(Math.min(order, model.order())); state++) {
      int length = contexts.copyWords(state, words);
      boolean contextIsHere = true;
      for (int i = 0; i < length; i++) {
        contextIsHere &= isHere.test(words[i]);
        words[i] = ids[words[i]];
      }
      for (int arc = model.firstArc(state); contextIsHere && arc < model.endArc(state); arc++) {
        if (isHere.test(model.arcWord(arc)) && chosen.test(arc)) {
          words[length] = ids[model.arcWord(arc)];
          int own = model.ownState(arc, length + 1);
          float log10Backoff = own < 0 ? 0 : model.log10Backoff(own);
          add(words, length + 1, model.arcLog10Probability(arc), log10Backoff);
        }
      }
    }
  }

  /** Makes the trie. The list is spent. */
  NgramTrie toTrie() {
    int[][] sorted = new int[levels.size()][];
    for (int i = levels.size() - 1; i >= 0; i--) {
      sorted[i] = levels.get(i).sortedDistinct(vocabulary.size());
      if (i > 1) {
        levels.get(i - 1).addPrefixes(levels.get(i), sorted[i]);
      }
    }
    var trie = new NgramTrie(vocabulary, Arrays.stream(sorted).mapToInt(s -> s.length).toArray());
    trie.firstChildren[NgramTrie.ROOT] = trie.firstNode(1);
    for (int i = 0; i < levels.size(); i++) {
      levels.get(i).copy(sorted[i], trie);
      if (i > 0) {
        levels.get(i - 1).linkChildren(sorted[i - 1], levels.get(i), sorted[i], trie);
      }
    }
    levels.clear();
    trie.linkSuffixes();
    fillMissing(trie);
    return trie;
  }

  private static void fillMissing(NgramTrie trie) {
    for (int context = 1; context < trie.contextCount(); context++) {
      for (int node = trie.firstChildren[context]; node < trie.endChild(context); node++) {
        if (trie.log10Probabilities[node] == MISSING) {
          trie.log10Probabilities[node] =
              (float) (trie.log10Backoffs[context] + trie.log10ProbabilityBelow(context, node));
        }
      }
    }
  }

  /** The n-grams of one length. Row r has words[r * length, (r + 1) * length). */
  private static final class Level {
    private final int length;
    private final IntArrayList words = new IntArrayList();
    private final FloatArrayList log10Probabilities = new FloatArrayList();
    private final FloatArrayList log10Backoffs = new FloatArrayList();

    Level(int length) {
      this.length = length;
    }

    void add(int[] source, int offset, float log10Probability, float log10Backoff) {
      words.addElements(words.size(), source, offset, length);
      log10Probabilities.add(log10Probability);
      log10Backoffs.add(log10Backoff);
    }

    /** The rows to keep, in the order of their words. */
    int[] sortedDistinct(int vocabularySize) {
      int[] rows = IntStream.range(0, log10Probabilities.size()).toArray();
      if (!isSorted()) {
        for (int column = length - 1; column >= 0; column--) {
          rows = stablySorted(rows, column, vocabularySize);
        }
      }
      int kept = 0;
      for (int row : rows) {
        if (kept == 0 || compare(rows[kept - 1], this, row) != 0) {
          rows[kept++] = row;
        } else if (log10Probabilities.getFloat(row)
            >= log10Probabilities.getFloat(rows[kept - 1])) {
          rows[kept - 1] = row;
        }
      }
      return Arrays.copyOf(rows, kept);
    }

    private boolean isSorted() {
      return IntStream.range(1, log10Probabilities.size())
          .allMatch(row -> compare(row - 1, this, row) <= 0);
    }

    /** One pass of a radix sort whose digits are words. */
    private int[] stablySorted(int[] rows, int column, int vocabularySize) {
      int[] all = words.elements();
      int[] next = new int[vocabularySize + 1];
      for (int row = 0; row < rows.length; row++) {
        next[all[row * length + column] + 1]++;
      }
      Arrays.parallelPrefix(next, Integer::sum);
      int[] sorted = new int[rows.length];
      for (int row : rows) {
        sorted[next[all[row * length + column]]++] = row;
      }
      return sorted;
    }

    void addPrefixes(Level longer, int[] rows) {
      for (int row : rows) {
        int last = log10Probabilities.size() - 1;
        if (last < 0 || compare(last, longer, row) != 0) {
          add(longer.words.elements(), row * longer.length, MISSING, 0);
        }
      }
    }

    void copy(int[] rows, NgramTrie trie) {
      int node = trie.firstNode(length);
      for (int row : rows) {
        trie.words[node] = words.getInt(row * length + length - 1);
        trie.log10Probabilities[node] = log10Probabilities.getFloat(row);
        if (length < trie.order()) {
          trie.log10Backoffs[node] = log10Backoffs.getFloat(row);
        }
        node++;
      }
    }

    void linkChildren(int[] rows, Level longer, int[] longerRows, NgramTrie trie) {
      int child = 0;
      for (int i = 0; i < rows.length; i++) {
        trie.firstChildren[trie.firstNode(length) + i] = trie.firstNode(length + 1) + child;
        while (child < longerRows.length && compare(rows[i], longer, longerRows[child]) == 0) {
          child++;
        }
      }
    }

    /** Compares a row with the start of a row of a level that is at least as long. */
    private int compare(int row, Level other, int otherRow) {
      int from = row * length;
      int otherFrom = otherRow * other.length;
      return Arrays.compare(
          words.elements(),
          from,
          from + length,
          other.words.elements(),
          otherFrom,
          otherFrom + length);
    }
  }
}
