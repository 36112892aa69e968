package org.dikte.reports.proofreading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/**
 * Numbers by name, such as a linear model's weights. Their file has a name, a tab and a number on
 * each line, so that it can be read by a person, and applied without the library that trained it.
 */
public final class Weights {
  private static final double PRECISION = 1e4;

  public static final Weights NONE = new Weights(Map.of());

  /** Far above any weight or count, and low enough that sums stay finite. */
  private static final float LARGEST = 1e12f;

  private final Map<String, Float> weights;

  /** Rounds the values as the file does, so that a model acts the same before and after saving. */
  public Weights(Map<String, Double> values) {
    weights = new HashMap<>();
    values.forEach(
        (name, value) -> weights.put(name, (float) (Math.round(value * PRECISION) / PRECISION)));
  }

  public static Weights read(Path file) throws IOException {
    Weights read = new Weights(Map.of());
    try (BufferedReader lines = new TextFile(file, UTF_8).open()) {
      long number = 0;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        number++;
        int tab = line.lastIndexOf('\t');
        float value = tab < 0 ? Float.NaN : numberOrNaN(line.substring(tab + 1));
        if (Math.abs(value) <= LARGEST) {
          read.weights.put(line.substring(0, tab), value);
        } else if (!line.isBlank()) {
          throw new InputException(file, number, "this is no name and number; train again");
        }
      }
    }
    return read;
  }

  private static float numberOrNaN(String text) {
    try {
      return Float.parseFloat(text);
    } catch (NumberFormatException e) {
      return Float.NaN;
    }
  }

  public void write(Path file) throws IOException {
    StringBuilder text = new StringBuilder();
    new TreeMap<>(weights)
        .forEach((name, value) -> text.append(name).append('\t').append(value).append('\n'));
    Files.writeString(file, text);
  }

  /** The number of a name, or zero. */
  public double get(String name) {
    return weights.getOrDefault(name, 0f);
  }

  public Map<String, Float> asMap() {
    return Collections.unmodifiableMap(weights);
  }

  /** A copy to change, and to make other weights from. */
  public Map<String, Double> toEditable() {
    Map<String, Double> copy = new HashMap<>();
    weights.forEach((name, weight) -> copy.put(name, (double) weight));
    return copy;
  }

  /** The sum of each feature's value times its weight. */
  public double score(Features features) {
    double sum = 0;
    for (int i = 0; i < features.size(); i++) {
      sum += get(features.name(i)) * features.value(i);
    }
    return sum;
  }

  public static double logistic(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  /** The log odds of a probability that is held a little away from 0 and 1. */
  public static double logOdds(double probability, double margin) {
    return Math.log((probability + margin) / (1 - probability + margin));
  }
}
