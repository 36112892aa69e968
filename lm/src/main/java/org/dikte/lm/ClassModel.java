package org.dikte.lm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A class n-gram model (Brown et al., 1992) expanded into a plain word model. What is seen of one
 * member of a class, such as "seven" among the digits, holds for all of them, so values that the
 * text lacks are likely where values belong. It is meant to be interpolated with the word model.
 */
public final class ClassModel {
  /** Longer n-grams than bigrams are spelled out if the text would hold them this many times. */
  private static final double MINIMUM_EXPECTED_COUNT = 0.1;

  /** The part of a class's probability that its members share equally. */
  private static final double UNIFORM_SHARE = 0.3;

  private final Vocabulary vocabulary;
  private final NgramModel overClasses;
  // By the id of a class, the ids of its members. A word in no class is a class of its own.
  private final int[][] members;
  private final double[] shareInClass;
  private final int[] arcCounts;

  private ClassModel(Corpus text, int order, List<List<String>> classes) {
    List<String> words = new ArrayList<>(text.vocabulary().words());
    classes.forEach(words::addAll);
    vocabulary = Vocabulary.of(words);
    // A class goes by the name of its first member.
    String[] names =
        IntStream.range(0, vocabulary.size()).mapToObj(vocabulary::word).toArray(String[]::new);
    classes.forEach(list -> list.forEach(word -> names[vocabulary.id(word)] = list.get(0)));
    Vocabulary classNames = Vocabulary.of(Arrays.asList(names));
    members = new int[classNames.size()][];
    Arrays.setAll(members, id -> new int[] {vocabulary.id(classNames.word(id))});
    for (List<String> list : classes) {
      members[classNames.id(list.get(0))] = list.stream().mapToInt(vocabulary::id).toArray();
    }
    shareInClass = shares(Arrays.copyOf(text.counts(), vocabulary.size()));
    Corpus classText =
        text.mapped(classNames, Arrays.stream(names).mapToInt(classNames::id).toArray());
    overClasses = KneserNey.estimate(classText, order);
    arcCounts = countArcs(classText);
  }

  /**
   * Estimates a Kneser-Ney model over classes and expands it, over the corpus's words and the
   * classes' members. All bigrams are expanded. Longer n-grams are expanded as far as the text
   * supports them, which bounds their number by a multiple of its length.
   *
   * @param classes the members of each class, by its name; a word may be in one class only
   */
  public static NgramModel estimate(Corpus text, int order, Map<String, List<String>> classes) {
    List<List<String>> lists =
        new TreeMap<>(classes).values().stream().filter(list -> !list.isEmpty()).toList();
    var seen = new HashSet<>(Vocabulary.RESERVED);
    for (List<String> list : lists) {
      for (String word : list) {
        if (!seen.add(word)) {
          throw new IllegalArgumentException(
              "\"" + word + "\" is listed twice or is reserved; a word may be in one class only");
        }
      }
    }
    return new ClassModel(text, order, lists).expand();
  }

  private double[] shares(int[] wordCounts) {
    double[] shares = new double[wordCounts.length];
    for (int[] words : members) {
      double total = Arrays.stream(words).map(word -> wordCounts[word] + 1).sum();
      for (int word : words) {
        shares[word] =
            UNIFORM_SHARE / words.length + (1 - UNIFORM_SHARE) * (wordCounts[word] + 1) / total;
      }
    }
    return shares;
  }

  private int[] countArcs(Corpus classText) {
    int[] counts = new int[overClasses.arcCount()];
    classText.walk(
        overClasses,
        (sentence, token, state, word, log10Probability) -> {
          for (int context = state; context >= 0; context = overClasses.backoffState(context)) {
            counts[overClasses.findArc(context, word)]++;
          }
        });
    return counts;
  }

  private NgramModel expand() {
    var ngrams = new NgramList(vocabulary);
    var contexts = new Contexts(overClasses);
    for (int state = 0; state < overClasses.stateCount(); state++) {
      int[] classes = new int[overClasses.contextLength(state) + 1];
      int last = contexts.copyWords(state, classes);
      for (int arc = overClasses.firstArc(state); arc < overClasses.endArc(state); arc++) {
        classes[last] = overClasses.arcWord(arc);
        double count = classes.length <= 2 ? Double.POSITIVE_INFINITY : arcCounts[arc];
        spellOut(ngrams, arc, classes, new int[classes.length], 0, count);
      }
    }
    return ngrams.toTrie().normalize().compile();
  }

  /** Tries each member of the class at an index, given the words before it. */
  private void spellOut(
      NgramList ngrams, int arc, int[] classes, int[] words, int index, double expectedCount) {
    for (int word : members[classes[index]]) {
      words[index] = word;
      double expected = expectedCount * shareInClass[word];
      if (expected < MINIMUM_EXPECTED_COUNT) {
        continue;
      }
      if (index + 1 < words.length) {
        spellOut(ngrams, arc, classes, words, index + 1, expected);
      } else {
        float log10Probability =
            overClasses.arcLog10Probability(arc) + Log10.of(shareInClass[word]);
        ngrams.add(words, words.length, log10Probability, 0);
      }
    }
  }
}
