package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The places where each key occurs. A key that occurs very often tells no two statements apart, and
 * is treated as if it did not occur; this keeps the comparison of statements linear.
 */
final class Index<T> {
  private static final int MOST_PLACES = 64;

  private final Map<String, List<T>> places = new HashMap<>();

  void add(String key, T place) {
    places.computeIfAbsent(key, unused -> new ArrayList<>()).add(place);
  }

  List<T> get(String key) {
    return isCrowded(key) ? List.of() : places.getOrDefault(key, List.of());
  }

  boolean isCrowded(String key) {
    return places.getOrDefault(key, List.of()).size() > MOST_PLACES;
  }
}
