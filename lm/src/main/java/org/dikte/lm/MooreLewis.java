package org.dikte.lm;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Selects the part of a large pool of text that is most like a small in-domain text, by the
 * difference in cross-entropy under a model of each (Moore and Lewis, "Intelligent selection of
 * language model training data", 2010).
 */
public final class MooreLewis {
  private static final int ORDER = 3;
  private static final long SEED = 1;

  /** Stands for the words that are not in the domain's text twice. No real word has a space. */
  private static final String RARE = "rare word";

  private MooreLewis() {}

  /** The best sentences of the pool, up to a fraction of its sentences, in their old order. */
  public static Corpus select(Corpus inDomain, Corpus pool, double fraction) {
    double[] scores = scores(inDomain, pool);
    int[] ranking = IntStream.range(0, scores.length).toArray();
    IntArrays.stableSort(ranking, (a, b) -> Double.compare(scores[a], scores[b]));
    var chosen = new BitSet();
    Arrays.stream(ranking).limit(Math.round(fraction * ranking.length)).forEach(chosen::set);
    return pool.filter(chosen::get);
  }

  /** For each sentence of the pool, its difference in log10 per word. Lower is more in-domain. */
  private static double[] scores(Corpus inDomain, Corpus pool) {
    List<String> words = new ArrayList<>(inDomain.wordsOccurring(2).words());
    words.add(RARE);
    Vocabulary vocabulary = Vocabulary.of(words);
    Corpus candidates = withRareWord(pool, vocabulary);
    double[] scores = crossEntropies(withRareWord(inDomain, vocabulary), candidates);
    // Two samples of the in-domain text's size, so that no sentence meets a model that has seen it.
    double share = Math.min(0.5, (double) inDomain.wordCount() / Math.max(1, pool.wordCount()));
    double[] draws = new Random(SEED).doubles(scores.length).toArray();
    double[] first = crossEntropies(candidates.filter(i -> draws[i] < share), candidates);
    double[] second = crossEntropies(candidates.filter(i -> draws[i] >= 1 - share), candidates);
    Arrays.setAll(scores, i -> scores[i] - (draws[i] < share ? second[i] : first[i]));
    return scores;
  }

  private static Corpus withRareWord(Corpus text, Vocabulary vocabulary) {
    int[] ids = text.vocabulary().idsIn(vocabulary);
    for (int id = Vocabulary.FIRST_WORD; id < ids.length; id++) {
      ids[id] = ids[id] == Vocabulary.UNKNOWN ? vocabulary.id(RARE) : ids[id];
    }
    return text.mapped(vocabulary, ids);
  }

  private static double[] crossEntropies(Corpus training, Corpus text) {
    double[] entropies = new double[text.sentenceCount()];
    int[] lengths = new int[entropies.length];
    text.walk(
        KneserNey.estimate(training, ORDER),
        (sentence, token, state, word, log10Probability) -> {
          entropies[sentence] -= log10Probability;
          lengths[sentence]++;
        });
    Arrays.setAll(entropies, i -> entropies[i] / Math.max(1, lengths[i]));
    return entropies;
  }
}
