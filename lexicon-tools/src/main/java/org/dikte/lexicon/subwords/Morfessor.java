package org.dikte.lexicon.subwords;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;

/**
 * Morfessor Baseline (Creutz and Lagus, 2002): cuts words into morphs so that the list of morphs
 * and the words written with them together take the fewest bits. Each word counts once, however
 * common it is. The search splits each word in two, again and again, and all words that hold the
 * same string share its split. Immutable once trained.
 */
public final class Morfessor {
  /** Longer strings are no words, and splitting takes time with the square of the length. */
  private static final int MAX_LETTERS = 100;

  private static final int MAX_EPOCHS = 15;
  private static final double CONVERGED_NATS_PER_WORD = 0.005;
  private static final long SEED = 1;

  private final Map<String, Node> nodes = new HashMap<>();
  private final Map<Character, Double> letterNats = new HashMap<>();
  private final int wordCount;
  private double endNats;

  // Sums over the morphs, which are the nodes without a split.
  private long tokens;
  private int types;
  private double countLogCounts;
  private double spellingNats;

  /** A string, how many words hold it, and where it is split; at 0 if it is a morph. */
  private static final class Node {
    int count;
    int split;
  }

  private Morfessor(List<String> words) {
    wordCount = words.size();
    weighLetters(words);
    words.forEach(word -> add(word, 1));
    Random random = new Random(SEED);
    for (int epoch = 0; epoch < MAX_EPOCHS && !words.isEmpty(); epoch++) {
      double before = cost();
      Collections.shuffle(words, random);
      words.forEach(this::resplit);
      if (before - cost() < CONVERGED_NATS_PER_WORD * wordCount) {
        break;
      }
    }
  }

  /** Learns the morphs of some words. The same words give the same morphs, in any order. */
  public static Morfessor train(Collection<String> words) {
    List<String> distinct = new ArrayList<>(new TreeSet<>(words));
    distinct.removeIf(word -> word.isEmpty() || word.length() > MAX_LETTERS);
    return new Morfessor(distinct);
  }

  /**
   * The likeliest morphs of any word, by the Viterbi algorithm. Letters that no morph covers become
   * a new morph, at the price of spelling it.
   */
  public List<String> segment(String word) {
    if (word.length() > MAX_LETTERS) {
      return List.of(word);
    }
    double[] costs = new double[word.length() + 1];
    int[] starts = new int[word.length() + 1];
    for (int end = 1; end <= word.length(); end++) {
      costs[end] = Double.POSITIVE_INFINITY;
      for (int start = 0; start < end; start++) {
        double cost = costs[start] + morphNats(word.substring(start, end));
        if (cost < costs[end] && !Character.isLowSurrogate(word.charAt(start))) {
          costs[end] = cost;
          starts[end] = start;
        }
      }
    }
    List<String> morphs = new ArrayList<>();
    for (int end = word.length(); end > 0; end = starts[end]) {
      morphs.add(0, word.substring(starts[end], end));
    }
    return morphs;
  }

  private double morphNats(String morph) {
    Node node = nodes.get(morph);
    double all = Math.log(tokens + wordCount + 1.0);
    return node != null && node.split == 0 ? all - Math.log(node.count) : all + spell(morph);
  }

  /** Takes a string out, and puts it back whole or in the two parts that cost the least. */
  private void resplit(String text) {
    int count = nodes.getOrDefault(text, new Node()).count;
    if (text.length() == 1 || count == 0) {
      return;
    }
    add(text, -count);
    add(text, count);
    double least = cost();
    add(text, -count);
    int best = 0;
    for (int split = 1; split < text.length(); split++) {
      addParts(text, split, count);
      if (cost() < least) {
        least = cost();
        best = split;
      }
      addParts(text, split, -count);
    }
    Node node = new Node();
    node.split = best;
    nodes.put(text, node);
    add(text, count);
    if (best > 0) {
      resplit(text.substring(0, best));
      resplit(text.substring(best));
    }
  }

  private void addParts(String text, int split, int count) {
    add(text.substring(0, split), count);
    add(text.substring(split), count);
  }

  private void add(String text, int count) {
    Node node = nodes.computeIfAbsent(text, unused -> new Node());
    int before = node.count;
    node.count += count;
    if (node.count == 0) {
      nodes.remove(text);
    }
    if (node.split > 0) {
      addParts(text, node.split, count);
      return;
    }
    tokens += count;
    countLogCounts += xLogX(node.count) - xLogX(before);
    if (before == 0 || node.count == 0) {
      types += Integer.signum(count);
      spellingNats += Integer.signum(count) * spell(text);
    }
  }

  /** The words as morphs, the morphs' counts, and their letters, less their order in the list. */
  private double cost() {
    double corpus = xLogX((double) tokens + wordCount) - xLogX(wordCount) - countLogCounts;
    double counts = xLogX(tokens - 1.0) - xLogX(types - 1.0) - xLogX((double) tokens - types);
    return corpus + counts + spellingNats - (xLogX(types) - types);
  }

  private double spell(String morph) {
    double nats = endNats;
    for (int i = 0; i < morph.length(); i++) {
      nats += letterNats.getOrDefault(morph.charAt(i), 2 * endNats);
    }
    return nats;
  }

  private void weighLetters(List<String> words) {
    double total = words.size() + 1;
    for (String word : words) {
      word.chars().forEach(letter -> letterNats.merge((char) letter, 1.0, Double::sum));
      total += word.length();
    }
    double logTotal = Math.log(total);
    letterNats.replaceAll((letter, count) -> logTotal - Math.log(count));
    endNats = logTotal - Math.log(words.size() + 1.0);
  }

  private static double xLogX(double x) {
    return x <= 0 ? 0 : x * Math.log(x);
  }
}
