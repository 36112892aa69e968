package org.dikte.lm.topics;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dikte.lm.Corpus;
import org.dikte.lm.Vocabulary;

/**
 * EM for a mixture of unigrams (Nigam et al., 2000), in which a document has one topic. A word
 * counts once a document, since words come in bursts. A document is scored against the topics
 * without its own words, or it would stay wherever it was first put.
 */
final class TopicTrainer {
  private static final int ITERATIONS = 20;

  /** More documents than this are thinned evenly, which bounds the time. */
  private static final int MAX_DOCUMENTS = 20_000;

  /** A topic is smoothed with this many words of the background. */
  private static final double PSEUDO_WORDS = 150;

  /** Words are not independent, so a document's evidence is scaled to that of this many. */
  private static final double EVIDENCE_WORDS = 15;

  private final int topicCount;
  private final List<int[]> documents;
  private final double[] background;
  private final float[][] posteriors;
  // By word and then by topic, the documents that hold the word; and their sum by topic.
  private final float[][] counts;
  private final double[] topicSizes;

  TopicTrainer(Corpus corpus, int topicCount) {
    if (topicCount < 1) {
      throw new IllegalArgumentException("there must be at least one topic, not " + topicCount);
    }
    this.topicCount = topicCount;
    int sampled = Math.min(corpus.sentenceCount(), MAX_DOCUMENTS);
    documents =
        IntStream.range(0, sampled)
            .mapToObj(i -> corpus.ids((int) ((long) i * corpus.sentenceCount() / sampled)))
            .map(ids -> Arrays.stream(ids).filter(id -> id >= Vocabulary.FIRST_WORD).distinct())
            .map(IntStream::toArray)
            .filter(words -> words.length > 0)
            .toList();
    background = new double[corpus.vocabulary().size()];
    double total = documents.stream().mapToDouble(words -> words.length).sum();
    documents.stream().flatMapToInt(Arrays::stream).forEach(word -> background[word] += 1 / total);
    posteriors = new float[documents.size()][topicCount];
    counts = new float[background.length][topicCount];
    topicSizes = new double[topicCount];
  }

  /** Returns the counts, by word and then by topic. */
  float[][] train(long seed) {
    var random = new Random(seed);
    for (int document = 0; document < documents.size(); document++) {
      posteriors[document][random.nextInt(topicCount)] = 1;
      count(document, 1);
    }
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      for (int document = 0; document < documents.size(); document++) {
        count(document, -1);
        assign(document);
        count(document, 1);
      }
    }
    return counts;
  }

  private void count(int document, int sign) {
    for (int topic = 0; topic < topicCount; topic++) {
      float share = sign * posteriors[document][topic];
      if (share != 0) {
        for (int word : documents.get(document)) {
          counts[word][topic] = Math.max(0, counts[word][topic] + share);
        }
        topicSizes[topic] += (double) share * documents.get(document).length;
      }
    }
  }

  private void assign(int document) {
    int[] words = documents.get(document);
    double[] scores = logLikelihoods(words);
    double best = Arrays.stream(scores).max().orElseThrow();
    double scale = Math.min(1, EVIDENCE_WORDS / words.length);
    Arrays.setAll(scores, topic -> Math.exp((scores[topic] - best) * scale));
    double sum = Arrays.stream(scores).sum();
    for (int topic = 0; topic < topicCount; topic++) {
      posteriors[document][topic] = (float) (scores[topic] / sum);
    }
  }

  private double[] logLikelihoods(int[] words) {
    double[] scores = new double[topicCount];
    Arrays.setAll(scores, topic -> -words.length * Math.log(topicSizes[topic] + PSEUDO_WORDS));
    // One logarithm serves a run of words that is too short for its product to overflow.
    int run = 24;
    double[] products = new double[topicCount];
    for (int start = 0; start < words.length; start += run) {
      Arrays.fill(products, 1);
      for (int i = start; i < Math.min(words.length, start + run); i++) {
        float[] countsOfWord = counts[words[i]];
        double pseudoCount = PSEUDO_WORDS * background[words[i]];
        for (int topic = 0; topic < topicCount; topic++) {
          products[topic] *= countsOfWord[topic] + pseudoCount;
        }
      }
      Arrays.setAll(scores, topic -> scores[topic] + Math.log(products[topic]));
    }
    return scores;
  }
}
