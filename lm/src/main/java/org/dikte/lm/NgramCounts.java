package org.dikte.lm;

import static org.dikte.lm.Vocabulary.START;
import static org.dikte.lm.Vocabulary.UNKNOWN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The n-grams of a corpus with Kneser-Ney's adjusted counts: for the longest, and for those that
 * begin with {@code <s>}, how often they occur; for the others, how many different words they
 * follow, where a gap counts as one word.
 *
 * <p>Counting is a radix sort of the corpus's positions whose digits are words. Given the positions
 * sorted by the n-gram that starts at each, one stable pass on the word before sorts them by
 * (n+1)-gram. So each order costs one pass, needs no hashing, and finds each suffix on the way.
 */
final class NgramCounts {
  private final List<Level> levels = new ArrayList<>();
  private final Vocabulary vocabulary;

  NgramCounts(Corpus corpus, int order) {
    vocabulary = corpus.vocabulary();
    var sorter = new Sorter(corpus);
    levels.add(sorter.unigrams());
    while (levels.size() < order) {
      Level longer = sorter.extend(levels.get(levels.size() - 1));
      if (longer.counts.length == 0) {
        break;
      }
      levels.add(longer);
    }
    levels.get(0).counts[START] = 0;
  }

  /** The adjusted counts of the n-grams of a length, in the order of their nodes. */
  int[] counts(int length) {
    return levels.get(length - 1).counts;
  }

  /** The n-grams as a trie that has no weights yet. */
  NgramTrie toTrie() {
    var trie = new NgramTrie(vocabulary, levels.stream().mapToInt(l -> l.counts.length).toArray());
    trie.firstChildren[NgramTrie.ROOT] = trie.firstNode(1);
    for (int word = 0; word < vocabulary.size(); word++) {
      trie.words[NgramTrie.unigram(word)] = word;
    }
    for (int length = 2; length <= levels.size(); length++) {
      link(trie, length);
    }
    return trie;
  }

  /**
   * Places the n-grams of a length. Among those that begin with one word, the children of a context
   * are those whose suffix is a child of the context's suffix.
   */
  private void link(NgramTrie trie, int length) {
    Level level = levels.get(length - 1);
    Level below = levels.get(length - 2);
    int first = trie.firstNode(length);
    int firstBelow = trie.firstNode(length - 1);
    for (int i = 0; i < level.suffixes.length; i++) {
      int suffix = firstBelow + level.suffixes[i];
      trie.suffixes[first + i] = suffix;
      trie.words[first + i] = trie.words[suffix];
    }
    trie.firstChildren[firstBelow] = first;
    for (int word = 0; word < vocabulary.size(); word++) {
      int node = first + level.firstByWord[word];
      int end = first + level.firstByWord[word + 1];
      for (int i = below.firstByWord[word]; i < below.firstByWord[word + 1]; i++) {
        int endOfSuffixes = trie.endChild(trie.suffixes[firstBelow + i]);
        trie.firstChildren[firstBelow + i] = node;
        while (node < end && trie.suffixes[node] < endOfSuffixes) {
          node++;
        }
      }
    }
  }

  /** The sorted n-grams of one length. */
  private static final class Level {
    /** The first n-gram that begins with each word, and then the total. */
    final int[] firstByWord;

    /** Each n-gram without its first word, as an index into the level below. */
    final int[] suffixes;

    final int[] counts;

    Level(int[] firstByWord, int[] suffixes, int[] counts) {
      this.firstByWord = firstByWord;
      this.suffixes = suffixes;
      this.counts = counts;
    }
  }

  /** Holds the positions of the corpus, sorted by the n-grams of the latest level. */
  private static final class Sorter {
    private final int[] tokens;
    private final int[] wordCounts;
    // The bucket of word w begins at bucketStarts[w], and has room for all its occurrences.
    private final int[] bucketStarts;
    private final int[] positions;
    private final long[] buckets;

    Sorter(Corpus corpus) {
      tokens = corpus.tokens();
      wordCounts = corpus.counts();
      wordCounts[UNKNOWN] = 0;
      bucketStarts = new int[wordCounts.length + 1];
      for (int word = 0; word < wordCounts.length; word++) {
        bucketStarts[word + 1] = bucketStarts[word] + wordCounts[word];
      }
      positions = new int[bucketStarts[wordCounts.length]];
      buckets = new long[positions.length];
    }

    Level unigrams() {
      int[] next = bucketStarts.clone();
      for (int position = 0; position < tokens.length; position++) {
        if (tokens[position] != UNKNOWN) {
          positions[next[tokens[position]]++] = position;
        }
      }
      int[] firstByWord = new int[wordCounts.length + 1];
      Arrays.setAll(firstByWord, word -> word);
      return new Level(firstByWord, new int[0], wordCounts);
    }

    /** Finds the n-grams that are a word longer. If there are any, adjusts the level's counts. */
    Level extend(Level level) {
      BitSet afterGap = new BitSet();
      int[] ends = distribute(level, afterGap);
      Level longer = gather(ends);
      if (longer.counts.length > 0) {
        Arrays.fill(level.counts, level.firstByWord[START + 1], level.counts.length, 0);
        afterGap.stream().forEach(ngram -> level.counts[ngram] = 1);
        for (int suffix : longer.suffixes) {
          level.counts[suffix]++;
        }
      }
      return longer;
    }

    /** Puts each occurrence in the bucket of the word before it, as n-gram and new position. */
    private int[] distribute(Level level, BitSet afterGap) {
      int[] next = bucketStarts.clone();
      int first = level.firstByWord[START + 1];
      int index = Arrays.stream(level.counts, 0, first).sum();
      for (int ngram = first; ngram < level.counts.length; ngram++) {
        for (int end = index + level.counts[ngram]; index < end; index++) {
          int position = positions[index] - 1;
          int word = tokens[position];
          if (word == UNKNOWN) {
            afterGap.set(ngram);
          } else {
            buckets[next[word]++] = (long) ngram << 32 | position;
          }
        }
      }
      return next;
    }

    /** Makes an n-gram of each run in the buckets that has one suffix. */
    private Level gather(int[] ends) {
      int[] firstByWord = new int[bucketStarts.length];
      for (int word = 0; word < wordCounts.length; word++) {
        firstByWord[word + 1] = firstByWord[word] + countRuns(bucketStarts[word], ends[word]);
      }
      int[] suffixes = new int[firstByWord[wordCounts.length]];
      int[] counts = new int[suffixes.length];
      int index = 0;
      for (int word = 0; word < wordCounts.length; word++) {
        int ngram = firstByWord[word] - 1;
        for (int i = bucketStarts[word]; i < ends[word]; i++) {
          ngram += startsRun(i, bucketStarts[word]) ? 1 : 0;
          suffixes[ngram] = (int) (buckets[i] >>> 32);
          counts[ngram]++;
          positions[index++] = (int) buckets[i];
        }
      }
      return new Level(firstByWord, suffixes, counts);
    }

    private int countRuns(int start, int end) {
      int runs = 0;
      for (int i = start; i < end; i++) {
        runs += startsRun(i, start) ? 1 : 0;
      }
      return runs;
    }

    private boolean startsRun(int i, int bucketStart) {
      return i == bucketStart || buckets[i] >>> 32 != buckets[i - 1] >>> 32;
    }
  }
}
