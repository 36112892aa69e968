package org.dikte.lm;

import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.List;
import java.util.Map;

/**
 * The n-gram of a weighted list of words, each of which may be cut into {@linkplain Subwords
 * units}. It knows which unit follows which inside a word, and nothing of the order of words.
 */
public final class WordListModel {
  /** The share of a unit's probability that is kept for what the list does not show after it. */
  private static final double RESERVE = 0.05;

  /** A unit that goes on from another has this part of its weight where no bigram lists it. */
  private static final double UNLISTED = 0.01;

  private WordListModel() {}

  /** Takes the units of each word, and its weight. Words with an unknown unit are left out. */
  public static NgramModel estimate(Map<List<String>, Double> words, Vocabulary vocabulary) {
    double[] alone = new double[vocabulary.size()];
    double[] anywhere = new double[vocabulary.size()];
    var pairs = new Long2DoubleOpenHashMap();
    words.forEach(
        (units, weight) -> {
          int[] ids = units.stream().mapToInt(vocabulary::id).toArray();
          for (int i = 0; i < ids.length && units.stream().allMatch(vocabulary::contains); i++) {
            alone[ids[i]] += i == 0 ? weight : UNLISTED * weight;
            anywhere[ids[i]] += weight;
            if (i > 0) {
              pairs.addTo((long) ids[i - 1] << Integer.SIZE | ids[i], weight);
            }
          }
        });
    var ngrams = new NgramList(vocabulary);
    double total = words.values().stream().mapToDouble(Double::doubleValue).sum();
    ngrams.add(new int[] {Vocabulary.END}, 1, Log10.of(RESERVE), 0);
    for (int id = Vocabulary.FIRST_WORD; id < alone.length; id++) {
      if (alone[id] > 0) {
        ngrams.add(new int[] {id}, 1, Log10.of(alone[id] / total), 0);
      }
    }
    for (var pair : pairs.long2DoubleEntrySet()) {
      int[] ids = {(int) (pair.getLongKey() >>> Integer.SIZE), (int) pair.getLongKey()};
      ngrams.add(ids, 2, Log10.of((1 - RESERVE) * pair.getDoubleValue() / anywhere[ids[0]]), 0);
    }
    return ngrams.toTrie().normalize().compile();
  }
}
