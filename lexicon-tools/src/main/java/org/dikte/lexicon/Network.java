package org.dikte.lexicon;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * A network with one hidden layer that predicts a letter's graphone from the graphones before it
 * and the letters on both sides, after NETtalk (Sejnowski and Rosenberg, 1987). It sees what an
 * n-gram cannot: the letters still to come, and the likeness of one context to another.
 *
 * <p>Inputs are one-hot, so the hidden layer is a sum of rows of {@link #inputs}. A graphone's
 * score is its row of {@link #outputs} times the rectified hidden layer.
 */
final class Network {
  private static final int HIDDEN = 384;
  private static final int BEHIND = 6;
  private static final int AHEAD = 8;
  private static final int LAST_LETTERS = 3;

  private static final int EPOCHS = 5;
  private static final float FIRST_RATE = 0.03f;

  /** A small lexicon is gone over more often, until this many words have been seen. */
  private static final int MIN_STEPS = 10_000;

  /** Most letters are soon predicted well, and skipping their tiny updates halves the work. */
  private static final float NEGLIGIBLE_ERROR = 0.003f;

  /** Far above what training gives. */
  private static final float MAX_WEIGHT = 1e6f;

  private final Graphones graphones;
  private final float[][] inputs;
  private final float[][] outputs;

  private Network(Graphones graphones) {
    this.graphones = graphones;
    int letterSlots = BEHIND + AHEAD + LAST_LETTERS;
    int rows = BEHIND * (graphones.size() + 1) + letterSlots * (graphones.letterCount() + 1);
    inputs = new float[rows][];
    outputs = new float[graphones.size()][];
  }

  /** Learns from paths of graphones by stochastic gradient descent. The result is repeatable. */
  static Network train(Graphones graphones, List<int[]> paths, long seed) {
    var random = new Random(seed);
    var network = new Network(graphones);
    randomise(network.inputs, 0.07, random);
    randomise(network.outputs, 0.02, random);
    Pass pass = network.new Pass();
    List<int[]> shuffled = new ArrayList<>(paths);
    int steps = Math.max(EPOCHS * paths.size(), MIN_STEPS);
    for (int step = 0; step < steps; step++) {
      if (step % paths.size() == 0) {
        Collections.shuffle(shuffled, random);
      }
      int[] path = shuffled.get(step % paths.size());
      int[] letters = graphones.letters(path);
      float rate = FIRST_RATE * (steps - step) / steps;
      for (int at = 0; at < path.length; at++) {
        pass.learn(letters, path, at, rate);
      }
    }
    return network;
  }

  static Network read(Graphones graphones, BinaryReader in) throws IOException {
    var network = new Network(graphones);
    readRows(in, network.inputs);
    readRows(in, network.outputs);
    return network;
  }

  void write(BinaryWriter out) throws IOException {
    writeRows(out, inputs);
    writeRows(out, outputs);
  }

  /** One thread's use of the network, with the working memory of its last prediction. */
  final class Pass {
    private final int[] features = new int[2 * BEHIND + AHEAD + LAST_LETTERS];
    private final float[] hidden = new float[HIDDEN];
    private final int[] activeUnits = new int[HIDDEN];
    private final float[] activations = new float[HIDDEN];
    private final float[] probabilities = new float[graphones.size()];
    private final float[] gradient = new float[HIDDEN];
    private final float[] change = new float[HIDDEN];
    private int featureCount;
    private int activeCount;

    /** Predicts the graphone of letter {@code at}, reading only the part of the path before it. */
    void predict(int[] letters, int[] path, int at) {
      findFeatures(letters, path, at);
      activate();
      int first = graphones.first(letters[at]);
      int end = graphones.first(letters[at] + 1);
      float best = Float.NEGATIVE_INFINITY;
      for (int graphone = first; graphone < end; graphone++) {
        probabilities[graphone] = score(outputs[graphone]);
        best = Math.max(best, probabilities[graphone]);
      }
      float total = 0;
      for (int graphone = first; graphone < end; graphone++) {
        probabilities[graphone] = (float) Math.exp(probabilities[graphone] - best);
        total += probabilities[graphone];
      }
      for (int graphone = first; graphone < end; graphone++) {
        probabilities[graphone] /= total;
      }
    }

    /** The probability of a graphone of the letter last predicted. */
    float probability(int graphone) {
      return Math.max(probabilities[graphone], Float.MIN_NORMAL);
    }

    /** The log10 probability of a whole path, given its letters. */
    double log10Probability(int[] letters, int[] path) {
      double sum = 0;
      for (int at = 0; at < path.length; at++) {
        predict(letters, path, at);
        sum += Math.log10(probability(path[at]));
      }
      return sum;
    }

    /** Takes one step of gradient descent on the cross entropy of {@code path[at]}. */
    private void learn(int[] letters, int[] path, int at, float rate) {
      predict(letters, path, at);
      probabilities[path[at]] -= 1;
      if (-probabilities[path[at]] < 3 * NEGLIGIBLE_ERROR) {
        return;
      }
      Arrays.fill(hidden, 0);
      for (int i = 0; i < activeCount; i++) {
        hidden[activeUnits[i]] = activations[i];
      }
      Arrays.fill(gradient, 0);
      for (int g = graphones.first(letters[at]); g < graphones.first(letters[at] + 1); g++) {
        if (Math.abs(probabilities[g]) > NEGLIGIBLE_ERROR) {
          add(gradient, probabilities[g], outputs[g]);
          add(outputs[g], -rate * probabilities[g], hidden);
        }
      }
      Arrays.fill(change, 0);
      for (int i = 0; i < activeCount; i++) {
        change[activeUnits[i]] = gradient[activeUnits[i]];
      }
      for (int i = 0; i < featureCount; i++) {
        add(inputs[features[i]], -rate, change);
      }
    }

    private void findFeatures(int[] letters, int[] path, int at) {
      featureCount = 0;
      int row = 0;
      for (int i = at - BEHIND; i < at; i++) {
        row = addFeature(row, path, i, graphones.size());
      }
      for (int i = at - BEHIND; i < at + AHEAD; i++) {
        row = addFeature(row, letters, i, graphones.letterCount());
      }
      for (int i = letters.length - LAST_LETTERS; i < letters.length; i++) {
        row = addFeature(row, letters, i, graphones.letterCount());
      }
    }

    /**
     * Fills one slot and returns the first row of the next. A slot has a row for each symbol and
     * one for the word's edge; beyond the edge it is empty.
     */
    private int addFeature(int row, int[] symbols, int i, int symbolCount) {
      if (i >= 0 && i < symbols.length) {
        features[featureCount++] = row + symbols[i];
      } else if (i == -1 || i == symbols.length) {
        features[featureCount++] = row + symbolCount;
      }
      return row + symbolCount + 1;
    }

    /** Sums the hidden layer and lists its positive units, about a quarter of them. */
    private void activate() {
      Arrays.fill(hidden, 0);
      for (int i = 0; i < featureCount; i++) {
        add(hidden, 1, inputs[features[i]]);
      }
      int count = 0;
      for (int unit = 0; unit < HIDDEN; unit++) {
        activeUnits[count] = unit;
        activations[count] = hidden[unit];
        // Counting by the sign bit avoids a branch that the processor cannot predict.
        count += ~Float.floatToRawIntBits(hidden[unit]) >>> 31;
      }
      activeCount = count;
    }

    private float score(float[] weights) {
      float sum = 0;
      for (int i = 0; i < activeCount; i++) {
        sum += activations[i] * weights[activeUnits[i]];
      }
      return sum;
    }
  }

  private static void add(float[] sum, float factor, float[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * row[i];
    }
  }

  private static void randomise(float[][] rows, double deviation, Random random) {
    for (int row = 0; row < rows.length; row++) {
      rows[row] = new float[HIDDEN];
      for (int i = 0; i < HIDDEN; i++) {
        rows[row][i] = (float) (deviation * random.nextGaussian());
      }
    }
  }

  private static void readRows(BinaryReader in, float[][] rows) throws IOException {
    for (int i = 0; i < rows.length; i++) {
      rows[i] = in.readFloats();
      in.require(rows[i].length == HIDDEN);
      for (int unit = 0; unit < HIDDEN && !in.isVerified(); unit++) {
        in.require(Math.abs(rows[i][unit]) < MAX_WEIGHT);
      }
    }
  }

  private static void writeRows(BinaryWriter out, float[][] rows) throws IOException {
    for (float[] row : rows) {
      out.writeFloats(row);
    }
  }
}
