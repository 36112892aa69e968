package org.dikte.reports.flags.words;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.dikte.corpora.io.InputException;

/** The Brown class and the two vectors of each word that a corpus holds a few times. Immutable. */
public final class WordSpace {
  public static final int DIMENSIONS = 32;

  /** The class of a word that is not known. */
  public static final int NO_CLASS = -1;

  private static final String FILE = "words.bin";
  private static final int CLASSES = 120;
  private static final int LEAST_COUNT = 3;
  private static final int MAX_WORDS = 20_000;
  private static final long SEED = 1;

  /** A kind of vector. */
  public enum Embedding {
    NMF,
    SKIP_GRAM
  }

  /** A byte for the class, and then one for each dimension of each embedding. */
  private static final int ENTRY_BYTES = 1 + DIMENSIONS * Embedding.values().length;

  private final Map<String, byte[]> entries;

  private WordSpace(Map<String, byte[]> entries) {
    this.entries = entries;
  }

  /** Learns from texts of folded words, each about one subject. */
  public static WordSpace train(List<List<String>> texts) {
    Object2IntOpenHashMap<String> counts = new Object2IntOpenHashMap<>();
    texts.forEach(text -> text.forEach(word -> counts.addTo(word, 1)));
    List<String> words =
        counts.keySet().stream()
            .filter(word -> counts.getInt(word) >= LEAST_COUNT)
            .sorted(Comparator.comparingInt((String w) -> -counts.getInt(w)).thenComparing(w -> w))
            .limit(MAX_WORDS)
            .toList();
    Map<String, Integer> ids = new HashMap<>();
    words.forEach(word -> ids.put(word, ids.size()));
    // All rare words are one more word, so that their neighbours do not seem to touch.
    int rare = words.size();
    List<int[]> numbered =
        texts.stream()
            .map(text -> text.stream().mapToInt(word -> ids.getOrDefault(word, rare)).toArray())
            .toList();
    List<int[]> known =
        numbered.stream().map(t -> Arrays.stream(t).filter(id -> id < rare).toArray()).toList();
    Random random = new Random(SEED);
    int[] classes = BrownClasses.of(numbered, rare + 1, CLASSES);
    float[][] topics = Nmf.wordVectors(known, rare, DIMENSIONS, random);
    int[] wordCounts = words.stream().mapToInt(counts::getInt).toArray();
    float[][] neighbours = SkipGram.wordVectors(known, wordCounts, DIMENSIONS, random);
    Map<String, byte[]> entries = new HashMap<>();
    for (int id = 0; id < rare; id++) {
      entries.put(words.get(id), entry(classes[id], List.of(topics[id], neighbours[id])));
    }
    return new WordSpace(entries);
  }

  private static byte[] entry(int brownClass, List<float[]> vectors) {
    byte[] entry = new byte[ENTRY_BYTES];
    entry[0] = (byte) brownClass;
    int at = 1;
    for (float[] vector : vectors) {
      for (float value : Vectors.direction(vector)) {
        entry[at++] = (byte) Math.round(Byte.MAX_VALUE * value);
      }
    }
    return entry;
  }

  /** Reads a stream, since a pack's file may lie in a jar, where it cannot be mapped. */
  public static WordSpace read(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      Map<String, byte[]> entries = new HashMap<>();
      for (int left = in.readInt(); left > 0; left--) {
        byte[] entry = new byte[ENTRY_BYTES];
        entries.put(in.readUTF(), entry);
        in.readFully(entry);
      }
      return new WordSpace(entries);
    } catch (EOFException e) {
      throw new InputException(file, "the file is cut short; train again", e);
    }
  }

  public void write(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeInt(entries.size());
      for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
        out.writeUTF(entry.getKey());
        out.write(entry.getValue());
      }
    }
  }

  public int brownClass(String word) {
    byte[] entry = entries.get(word);
    return entry == null ? NO_CLASS : entry[0];
  }

  /** A vector of length one, or of zeros for a word that is not known. */
  public float[] vector(String word, Embedding embedding) {
    float[] vector = new float[DIMENSIONS];
    byte[] entry = entries.get(word);
    int first = embedding == Embedding.NMF ? 1 : 1 + DIMENSIONS;
    for (int k = 0; entry != null && k < DIMENSIONS; k++) {
      vector[k] = entry[first + k] / (float) Byte.MAX_VALUE;
    }
    return vector;
  }
}
