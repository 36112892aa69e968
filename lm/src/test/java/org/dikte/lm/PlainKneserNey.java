package org.dikte.lm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Interpolated modified Kneser-Ney straight from its formulas, on maps of strings. */
final class PlainKneserNey {
  private final Map<List<String>, Integer> counts = new HashMap<>();
  private final int vocabularySize;

  PlainKneserNey(List<List<String>> sentences, int order, int vocabularySize) {
    this.vocabularySize = vocabularySize;
    Map<List<String>, Set<String>> wordsBefore = new HashMap<>();
    for (List<String> sentence : sentences) {
      List<String> words = new ArrayList<>(sentence);
      words.add(0, "<s>");
      words.add("</s>");
      for (int start = 0; start < words.size(); start++) {
        for (int end = Math.max(2, start + 1);
            end <= Math.min(words.size(), start + order);
            end++) {
          List<String> ngram = words.subList(start, end);
          if (ngram.contains(Corpus.GAP)) {
            break;
          }
          if (start == 0 || ngram.size() == order) {
            counts.merge(ngram, 1, Integer::sum);
          } else {
            wordsBefore.computeIfAbsent(ngram, key -> new HashSet<>()).add(words.get(start - 1));
          }
        }
      }
    }
    wordsBefore.forEach((ngram, words) -> counts.put(ngram, words.size()));
  }

  double probability(List<String> ngram) {
    if (ngram.isEmpty()) {
      return 1.0 / (vocabularySize - 1);
    }
    double lower = probability(ngram.subList(1, ngram.size()));
    List<String> context = ngram.subList(0, ngram.size() - 1);
    double[] discounts = discounts(ngram.size());
    double total = 0;
    double discounted = 0;
    for (var entry : counts.entrySet()) {
      List<String> other = entry.getKey();
      if (other.size() == ngram.size() && other.subList(0, context.size()).equals(context)) {
        total += entry.getValue();
        discounted += discounts[Math.min(3, entry.getValue())];
      }
    }
    int count = counts.getOrDefault(ngram, 0);
    return total == 0
        ? lower
        : (count - discounts[Math.min(3, count)] + discounted * lower) / total;
  }

  private double[] discounts(int length) {
    double[] n = new double[6];
    counts.forEach((ngram, count) -> n[Math.min(5, count)] += ngram.size() == length ? 1 : 0);
    double y = n[1] / (n[1] + 2 * n[2]);
    double[] d = {0, 1 - 2 * y * n[2] / n[1], 2 - 3 * y * n[3] / n[2], 3 - 4 * y * n[4] / n[3]};
    boolean valid = d[1] > 0 && d[1] < 1 && d[2] > 0 && d[2] < 2 && d[3] > 0 && d[3] < 3;
    return valid ? d : new double[] {0, 0.5, 1, 1.5};
  }
}
