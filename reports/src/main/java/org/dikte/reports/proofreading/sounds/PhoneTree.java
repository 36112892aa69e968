package org.dikte.reports.proofreading.sounds;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.search.Pronunciations;
import org.dikte.reports.proofreading.TextModel;

/**
 * All of a model's pronunciations as a tree, in flat arrays. Nodes are numbered level by level from
 * the root, so the children of a node lie together, as do the words that end at it.
 */
final class PhoneTree {
  static final int ROOT = 0;

  /** The context may make a rare word likely, so its frequency counts only in part. */
  private static final float FREQUENCY_WEIGHT = 0.5f;

  final int[] phones;

  /** For each node and for the end, its first child and the first of its words. */
  final int[] firstChildren;

  final int[] firstWords;
  final int[] words;

  /** By word, the weighted log frequency; by node, the greatest of those at it or under it. */
  final float[] frequencies;

  final float[] outlooks;

  PhoneTree(TextModel model) {
    frequencies = new float[model.vocabulary().size()];
    for (int word = Vocabulary.FIRST_WORD; word < frequencies.length; word++) {
      frequencies[word] = FREQUENCY_WEIGHT * (float) model.logUnigram(word);
    }
    Pronunciations all = model.pronunciations();
    int[] ways = pronunciations(model);
    // For each node: its phone, its depth, and the range of the pronunciations that pass it.
    IntArrayList phoneList = IntArrayList.of(PhoneAlignment.NOTHING);
    IntArrayList depths = IntArrayList.of(0);
    IntArrayList ranges = IntArrayList.of(0, ways.length);
    IntArrayList childList = new IntArrayList();
    IntArrayList wordStarts = new IntArrayList();
    IntArrayList wordList = new IntArrayList();
    int[] next = new int[ways.length];
    for (int node = ROOT; node < phoneList.size(); node++) {
      childList.add(phoneList.size());
      wordStarts.add(wordList.size());
      int from = ranges.getInt(2 * node);
      int to = ranges.getInt(2 * node + 1);
      for (int i = from; i < to; i++) {
        next[i] = all.phone(ways[i], depths.getInt(node));
      }
      IntArrays.radixSort(next, ways, from, to);
      for (int i = from; i < to; i++) {
        if (next[i] == Pronunciations.END) {
          wordList.add(all.word(ways[i]));
        } else if (i == from || next[i] != next[i - 1]) {
          phoneList.add(next[i]);
          depths.add(depths.getInt(node) + 1);
          ranges.add(i);
          ranges.add(i + 1);
        } else {
          ranges.set(ranges.size() - 1, i + 1);
        }
      }
    }
    childList.add(phoneList.size());
    wordStarts.add(wordList.size());
    phones = phoneList.toIntArray();
    firstChildren = childList.toIntArray();
    firstWords = wordStarts.toIntArray();
    words = wordList.toIntArray();
    outlooks = findOutlooks();
  }

  /** Nobody means a filled pause. */
  private static int[] pronunciations(TextModel model) {
    Vocabulary vocabulary = model.vocabulary();
    IntSet pauses = new IntOpenHashSet();
    model.language().filledPauses().forEach(pause -> pauses.add(vocabulary.id(pause)));
    Pronunciations all = model.pronunciations();
    IntArrayList ways = new IntArrayList();
    for (int word = Vocabulary.FIRST_WORD; word < vocabulary.size(); word++) {
      int way = pauses.contains(word) ? Pronunciations.NONE : all.first(word);
      for (; way != Pronunciations.NONE; way = all.next(way)) {
        ways.add(way);
      }
    }
    return ways.toIntArray();
  }

  private float[] findOutlooks() {
    float[] best = new float[phones.length];
    Arrays.fill(best, Float.NEGATIVE_INFINITY);
    for (int node = phones.length - 1; node >= ROOT; node--) {
      for (int entry = firstWords[node]; entry < firstWords[node + 1]; entry++) {
        best[node] = Math.max(best[node], frequencies[words[entry]]);
      }
      for (int child = firstChildren[node]; child < firstChildren[node + 1]; child++) {
        best[node] = Math.max(best[node], best[child]);
      }
    }
    return best;
  }
}
