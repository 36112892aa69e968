package org.dikte.reports.flags.words;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;

/**
 * Word classes with the greatest mutual information between neighbours (Brown et al., 1992), found
 * by the exchange algorithm (Kneser and Ney, 1993): each word in turn moves to its best class.
 */
final class BrownClasses {
  private static final int PASSES = 6;
  private static final double[] SMALL_TERMS = new double[1 << 12];

  static {
    Arrays.setAll(SMALL_TERMS, count -> count == 0 ? 0 : count * Math.log(count));
  }

  private final int classCount;
  private final int[] classes;
  private final Int2IntMap[] followers;
  private final Int2IntMap[] leaders;
  private final int[] wordCounts;
  private final int[] classCounts;

  /** How often each class follows each other. */
  private final int[][] bigrams;

  private BrownClasses(List<int[]> texts, int wordCount, int classCount) {
    this.classCount = classCount;
    classes = new int[wordCount];
    Arrays.setAll(classes, word -> word % classCount);
    followers = new Int2IntMap[wordCount];
    leaders = new Int2IntMap[wordCount];
    Arrays.setAll(followers, word -> new Int2IntOpenHashMap());
    Arrays.setAll(leaders, word -> new Int2IntOpenHashMap());
    wordCounts = new int[wordCount];
    classCounts = new int[classCount];
    bigrams = new int[classCount][classCount];
    for (int[] text : texts) {
      for (int at = 0; at < text.length; at++) {
        wordCounts[text[at]]++;
        classCounts[classes[text[at]]]++;
        // A word after itself tells nothing of classes, and would be a case apart in each sum.
        if (at > 0 && text[at] != text[at - 1]) {
          followers[text[at - 1]].mergeInt(text[at], 1, Integer::sum);
          leaders[text[at]].mergeInt(text[at - 1], 1, Integer::sum);
          bigrams[classes[text[at - 1]]][classes[text[at]]]++;
        }
      }
    }
  }

  /** The class of each word. Words are numbered from the commonest. */
  static int[] of(List<int[]> texts, int wordCount, int classCount) {
    BrownClasses brown = new BrownClasses(texts, wordCount, classCount);
    for (int pass = 0; pass < PASSES; pass++) {
      for (int word = 0; word < wordCount; word++) {
        brown.exchange(word);
      }
    }
    return brown.classes;
  }

  private void exchange(int word) {
    int[] after = byClass(followers[word]);
    int[] before = byClass(leaders[word]);
    count(word, after, before, -1);
    double[] gains = new double[classCount];
    for (int other = 0; other < classCount; other++) {
      for (int own = 0; own < classCount && after[other] + before[other] > 0; own++) {
        gains[own] +=
            own == other
                ? growth(bigrams[own][own], after[own] + before[own])
                : growth(bigrams[own][other], after[other])
                    + growth(bigrams[other][own], before[other]);
      }
    }
    int best = 0;
    for (int own = 0; own < classCount; own++) {
      gains[own] -= 2 * growth(classCounts[own], wordCounts[word]);
      best = gains[own] > gains[best] ? own : best;
    }
    classes[word] = best;
    count(word, after, before, 1);
  }

  private int[] byClass(Int2IntMap neighbours) {
    int[] counts = new int[classCount];
    for (Int2IntMap.Entry neighbour : neighbours.int2IntEntrySet()) {
      counts[classes[neighbour.getIntKey()]] += neighbour.getIntValue();
    }
    return counts;
  }

  private void count(int word, int[] after, int[] before, int sign) {
    int own = classes[word];
    classCounts[own] += sign * wordCounts[word];
    for (int other = 0; other < classCount; other++) {
      bigrams[own][other] += sign * after[other];
      bigrams[other][own] += sign * before[other];
    }
  }

  /** How much n log n grows. */
  private static double growth(int count, int more) {
    return term(count + more) - term(count);
  }

  private static double term(int count) {
    return count < SMALL_TERMS.length ? SMALL_TERMS[count] : count * Math.log(count);
  }
}
