package org.dikte.learning.profile;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.Speller.Heard;

/** Chooses the spellings that a network writes for a word again and again, and for no other. */
final class ConsistentSpellings {
  private static final int LEAST_TIMES = 2;
  private static final double LEAST_SHARE = 0.2;

  /** Fewer letters than this fit too much else. */
  private static final int SHORTEST = 4;

  private ConsistentSpellings() {}

  /** {@code isWord} tells the words of the vocabulary, none of which may stand for another. */
  static List<Variant> among(List<Heard> heard, Predicate<String> isWord) {
    Map<Heard, Long> pairs = heard.stream().collect(groupingBy(pair -> pair, counting()));
    Map<String, Long> words = heard.stream().collect(groupingBy(Heard::word, counting()));
    Map<String, Long> spellings = heard.stream().collect(groupingBy(Heard::letters, counting()));
    List<Variant> chosen = new ArrayList<>();
    pairs.forEach(
        (pair, times) -> {
          long said = words.getOrDefault(pair.word(), times);
          double share = (double) times / said;
          if (times >= LEAST_TIMES
              && share >= LEAST_SHARE
              && 2 * times > spellings.getOrDefault(pair.letters(), times)
              && pair.letters().length() >= SHORTEST
              && !Arrays.stream(pair.letters().split("\\|", -1)).allMatch(isWord)) {
            Pronunciation letters =
                new Pronunciation(List.of(pair.letters().split("", 0)), Math.ceil(10 * share) / 10);
            chosen.add(
                new Variant(
                    pair.word(), letters, "written so " + times + " of " + said + " times"));
          }
        });
    chosen.sort(Comparator.comparing(Variant::word).thenComparing(v -> v.pronunciation().text()));
    return chosen;
  }
}
