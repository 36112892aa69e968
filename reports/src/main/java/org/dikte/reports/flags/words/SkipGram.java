package org.dikte.reports.flags.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.dikte.reports.proofreading.Weights;

/** Word vectors by the skip-gram model with negative sampling (Mikolov et al., 2013). */
final class SkipGram {
  private static final int PASSES = 4;
  private static final int REACH = 10;
  private static final int NEGATIVES = 3;
  private static final double RATE = 0.05;

  /** A word that is more than this share of the text is passed over now and then. */
  private static final double COMMON = 3e-4;

  private final float[][] vectors;
  private final float[][] contexts;
  private final int[] counts;
  private final Random random;

  /** Each word about as often as its count to the power of three quarters. */
  private final IntArrayList noise = new IntArrayList();

  private SkipGram(int[] counts, int size, Random random) {
    this.counts = counts;
    this.random = random;
    vectors = new float[counts.length][size];
    contexts = new float[counts.length][size];
    for (int word = 0; word < counts.length; word++) {
      for (int k = 0; k < size; k++) {
        vectors[word][k] = (random.nextFloat() - 0.5f) / size;
      }
      for (int copy = 0; copy < Math.pow(counts[word], 0.75); copy++) {
        noise.add(word);
      }
    }
  }

  static float[][] wordVectors(List<int[]> texts, int[] counts, int size, Random random) {
    SkipGram model = new SkipGram(counts, size, random);
    double common = COMMON * Arrays.stream(counts).sum();
    for (int pass = 0; pass < PASSES; pass++) {
      for (int[] text : texts) {
        model.learn(model.thinned(text, common), RATE * (PASSES - pass) / PASSES);
      }
    }
    return model.vectors;
  }

  private int[] thinned(int[] text, double common) {
    return Arrays.stream(text)
        .filter(word -> random.nextDouble() < Math.sqrt(common / counts[word]))
        .toArray();
  }

  private void learn(int[] text, double rate) {
    for (int at = 0; at < text.length; at++) {
      int reach = 1 + random.nextInt(REACH);
      for (int other = Math.max(0, at - reach);
          other < Math.min(text.length, at + reach + 1);
          other++) {
        if (other != at) {
          learn(vectors[text[at]], text[other], rate);
        }
      }
    }
  }

  private void learn(float[] vector, int neighbour, double rate) {
    float[] change = new float[vector.length];
    for (int draw = 0; draw <= NEGATIVES; draw++) {
      float[] context =
          contexts[draw == 0 ? neighbour : noise.getInt(random.nextInt(noise.size()))];
      double error = (draw == 0 ? 1 : 0) - Weights.logistic(Vectors.dot(vector, context));
      Vectors.add((float) (rate * error), context, change);
      Vectors.add((float) (rate * error), vector, context);
    }
    Vectors.add(1, change, vector);
  }
}
