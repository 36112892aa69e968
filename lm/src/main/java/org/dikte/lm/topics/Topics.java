package org.dikte.lm.topics;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.lm.Corpus;
import org.dikte.lm.Log10;
import org.dikte.lm.Vocabulary;

/**
 * Unigram topics, which turn a bag of context words into a {@link WordBias} by unigram rescaling
 * (Kneser, Peters and Klakow, 1997): a word is shifted by beta * log(P(word | context) / P(word)).
 * P(word | context) mixes the background, the topics that fit the context, and the context's own
 * words. Immutable, and used in place when it comes from a mapped file.
 */
public final class Topics {
  /** A number of topics that suits a department's reports. */
  public static final int DEFAULT_COUNT = 32;

  private static final String KIND = "dikte-topics";
  private static final int VERSION = 1;

  // These constants gave the lowest perplexity on a tuning fifth of public radiology reports.
  private static final double BETA = 0.65;

  /** The weight of the fitted topics, against the background. */
  private static final double TOPIC_WEIGHT = 0.9;

  /** The weight of the context's own words, against one for the rest, when there are many. */
  private static final double CACHE_WEIGHT = 0.6;

  /** A context of this many words gets half of that weight. */
  private static final double CACHE_HALF_WORDS = 50;

  /** Occurrences that each word is granted, spread over the topics by their size. */
  private static final double PSEUDO_COUNT = 0.5;

  /** Words that each context is granted, spread in the same way. */
  private static final double PSEUDO_WORDS = 1;

  private static final int ITERATIONS = 12;

  private final Vocabulary vocabulary;
  // Word w occurs entryCounts[e] times in topic entryTopics[e], for e in [firstEntries[w],
  // firstEntries[w + 1]). A topic's size is the sum of its counts.
  private final float[] topicSizes;
  private final IntBuffer firstEntries;
  private final IntBuffer entryTopics;
  private final FloatBuffer entryCounts;

  private Topics(
      Vocabulary vocabulary,
      float[] topicSizes,
      IntBuffer firstEntries,
      IntBuffer entryTopics,
      FloatBuffer entryCounts) {
    this.vocabulary = vocabulary;
    this.topicSizes = topicSizes;
    this.firstEntries = firstEntries;
    this.entryTopics = entryTopics;
    this.entryCounts = entryCounts;
  }

  /**
   * Finds topics without supervision, over the corpus's vocabulary. Each "sentence" is a document;
   * one that begins with its exam description teaches what such descriptions predict.
   */
  public static Topics train(Corpus documents, int topicCount, long seed) {
    float[][] counts = new TopicTrainer(documents, topicCount).train(seed);
    var builder = new Builder(topicCount);
    for (float[] countsOfWord : counts) {
      for (int topic = 0; topic < topicCount; topic++) {
        builder.add(topic, countsOfWord[topic]);
      }
      builder.finishWord();
    }
    return builder.build(documents.vocabulary());
  }

  /** The topics of several sets side by side, over a vocabulary. One set is just renumbered. */
  public static Topics join(List<Topics> sets, Vocabulary vocabulary) {
    var builder = new Builder(sets.stream().mapToInt(Topics::topicCount).sum());
    int[][] ids = sets.stream().map(set -> vocabulary.idsIn(set.vocabulary)).toArray(int[][]::new);
    for (int word = 0; word < vocabulary.size(); word++) {
      int firstTopic = 0;
      for (int i = 0; i < ids.length; i++) {
        Topics set = sets.get(i);
        for (int entry = set.first(ids[i][word]); entry < set.end(ids[i][word]); entry++) {
          builder.add(firstTopic + set.entryTopics.get(entry), set.entryCounts.get(entry));
        }
        firstTopic += set.topicCount();
      }
      builder.finishWord();
    }
    return builder.build(vocabulary);
  }

  public static Topics read(Path file) throws IOException {
    var in = new BinaryReader(file, KIND, VERSION);
    var topics =
        new Topics(
            Vocabulary.read(in), in.readFloats(), in.mapInts(), in.mapInts(), in.mapFloats());
    in.require(in.isVerified() || topics.isSound());
    return topics;
  }

  private boolean isSound() {
    int words = vocabulary.size();
    int entries = entryTopics.limit();
    if (firstEntries.limit() != words + 1
        || entryCounts.limit() != entries
        || first(0) != 0
        || first(words) != entries
        || IntStream.range(0, words).anyMatch(word -> first(word) > end(word))) {
      return false;
    }
    float[] sums = new float[topicCount()];
    for (int entry = 0; entry < entries; entry++) {
      int topic = entryTopics.get(entry);
      float count = entryCounts.get(entry);
      if (topic < 0 || topic >= sums.length || !(count > 0 && count <= Integer.MAX_VALUE)) {
        return false;
      }
      sums[topic] += count;
    }
    return Arrays.equals(sums, topicSizes);
  }

  public void write(Path file) throws IOException {
    try (var out = new BinaryWriter(file, KIND, VERSION)) {
      vocabulary.write(out);
      out.writeFloats(topicSizes);
      out.writeInts(firstEntries);
      out.writeInts(entryTopics);
      out.writeFloats(entryCounts);
    }
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public int topicCount() {
    return topicSizes.length;
  }

  /** About how many of the documents held a word. */
  public double documentCount(int word) {
    double count = 0;
    for (int entry = first(word); entry < end(word); entry++) {
      count += entryCounts.get(entry);
    }
    return count;
  }

  /** The bias for the spoken words of an exam description, an indication or a prior report. */
  public WordBias bias(Collection<String> context) {
    return bias(context, List.of());
  }

  /**
   * The bias for a context and for a first-pass hypothesis of the dictation itself. The hypothesis
   * only helps to choose the topics: boosting its own words would entrench its errors.
   */
  public WordBias bias(Collection<String> context, Collection<String> hypothesis) {
    int[] evidence = ids(Stream.concat(context.stream(), hypothesis.stream()));
    double total = 0;
    for (float size : topicSizes) {
      total += size;
    }
    float[] shifts = new float[vocabulary.size()];
    if (evidence.length > 0 && total > 0) {
      int[] cache = ids(context.stream());
      for (int word : cache) {
        shifts[word] += (float) (CACHE_WEIGHT * total / (cache.length + CACHE_HALF_WORDS));
      }
      toShifts(shifts, topicBoosts(Arrays.stream(evidence).distinct().toArray(), total));
    }
    return new WordBias(shifts);
  }

  private int[] ids(Stream<String> words) {
    return words.mapToInt(vocabulary::id).filter(id -> id >= Vocabulary.FIRST_WORD).toArray();
  }

  /** Fits the topics' weights to the words by EM, and returns each as a multiple of its prior. */
  private double[] topicBoosts(int[] words, double total) {
    double[] boosts = new double[topicCount()];
    Arrays.fill(boosts, 1);
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      double[] shares = new double[boosts.length];
      double pseudoShare = 0;
      for (int word : words) {
        double scale = 1 / boostedCount(word, boosts);
        pseudoShare += PSEUDO_COUNT * scale;
        for (int entry = first(word); entry < end(word); entry++) {
          shares[entryTopics.get(entry)] += entryCounts.get(entry) * scale;
        }
      }
      for (int topic = 0; topic < boosts.length; topic++) {
        double own = topicSizes[topic] == 0 ? 0 : shares[topic] * total / topicSizes[topic];
        boosts[topic] =
            (boosts[topic] * (own + pseudoShare) + PSEUDO_WORDS) / (words.length + PSEUDO_WORDS);
      }
    }
    return boosts;
  }

  /** How often a word would occur if the topics had grown by these factors. */
  private double boostedCount(int word, double[] boosts) {
    double count = PSEUDO_COUNT;
    for (int entry = first(word); entry < end(word); entry++) {
      count += entryCounts.get(entry) * boosts[entryTopics.get(entry)];
    }
    return count;
  }

  /** Replaces each word's count from the cache by its shift. */
  private void toShifts(float[] values, double[] boosts) {
    double[] unboosted = new double[boosts.length];
    Arrays.fill(unboosted, 1);
    double before = 0;
    double after = 0;
    for (int word = Vocabulary.FIRST_WORD; word < values.length; word++) {
      // Most of a large vocabulary is in no document and not in the context, and keeps its zero.
      if (first(word) < end(word) || values[word] > 0) {
        double count = boostedCount(word, unboosted);
        double inContext =
            (1 - TOPIC_WEIGHT) * count + TOPIC_WEIGHT * boostedCount(word, boosts) + values[word];
        double factor = Math.pow(inContext / count, BETA);
        values[word] = Log10.of(factor);
        before += count;
        after += count * factor;
      }
    }
    float offset = Log10.of(before / after);
    for (int word = Vocabulary.FIRST_WORD; word < values.length; word++) {
      values[word] += offset;
    }
  }

  private int first(int word) {
    return firstEntries.get(word);
  }

  private int end(int word) {
    return firstEntries.get(word + 1);
  }

  /** Gathers the entries word by word. */
  private static final class Builder {
    /** Smaller counts are left out, which keeps the table sparse. */
    private static final float MINIMUM_COUNT = 0.1f;

    private final float[] topicSizes;
    private final IntArrayList firstEntries = IntArrayList.of(0);
    private final IntArrayList topics = new IntArrayList();
    private final FloatArrayList counts = new FloatArrayList();

    Builder(int topicCount) {
      topicSizes = new float[topicCount];
    }

    void add(int topic, float count) {
      if (count >= MINIMUM_COUNT) {
        topics.add(topic);
        counts.add(count);
        topicSizes[topic] += count;
      }
    }

    void finishWord() {
      firstEntries.add(topics.size());
    }

    Topics build(Vocabulary vocabulary) {
      return new Topics(
          vocabulary,
          topicSizes,
          IntBuffer.wrap(firstEntries.toIntArray()),
          IntBuffer.wrap(topics.toIntArray()),
          FloatBuffer.wrap(counts.toFloatArray()));
    }
  }
}
