package org.dikte.reports.proofreading;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.List;

/** The named values that describe one word, sentence or change to a linear model. */
public final class Features {
  private final List<String> names = new ArrayList<>();
  private final FloatArrayList values = new FloatArrayList();

  public void add(String name, double value) {
    if (value != 0) {
      names.add(name);
      values.add((float) value);
    }
  }

  public void addIf(String name, boolean present) {
    add(name, present ? 1 : 0);
  }

  /**
   * Adds a value, held to a range, so that the model can fit a curve to it: a slope over the whole
   * range, and a bend at each of some even steps.
   */
  public void addCurve(String name, double value, double low, double high, int steps) {
    double share = Math.max(0, Math.min(1, (value - low) / (high - low)));
    add(name, 4 * (share - 0.5));
    int knot = (int) (share * steps);
    double beyond = share * steps - knot;
    add(name + "@" + knot, (1 - beyond) / 2);
    add(name + "@" + (knot + 1), beyond / 2);
  }

  /** Adds all of some others, each with a prefix to its name and a factor to its value. */
  public void addAll(String prefix, Features others, double factor) {
    for (int i = 0; i < others.size(); i++) {
      add(prefix.isEmpty() ? others.name(i) : prefix + others.name(i), factor * others.value(i));
    }
  }

  public int size() {
    return names.size();
  }

  public String name(int index) {
    return names.get(index);
  }

  public double value(int index) {
    return values.getFloat(index);
  }
}
