package org.dikte.learning.profile;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.G2p;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.search.Pronunciations;

/**
 * Gives every term of a language the {@linkplain G2p#readings readings of its spelling}. A variant
 * helps only a word that was heard, and most terms never are; this carries the habit over to them.
 */
final class TermReadings {
  /** Shorter words are too like each other to be said loosely. */
  private static final int SHORTEST_LETTERS = 5;

  /** Readings slow the search, so most go to the terms that are likely to be said. */
  private static final int COMMON_TERMS = 3000;

  private static final int PER_COMMON_TERM = 48;
  private static final int PER_RARE_TERM = 8;

  /** A reading weighs its probability to this power, since the search raises it to a high one. */
  private static final double POWER = 0.6;

  private TermReadings() {}

  /**
   * A model's pronunciations with the readings beside them. A reading that two words share is left
   * out, so that "hypodense" and "hyperdense" are told apart by their sound and not by their odds.
   */
  static Pronunciations compile(ModelParts parts, Lexicon lexicon, G2p g2p) throws IOException {
    Set<String> terms = PackLexicon.of(parts.language()).termWords();
    Map<String, List<Pronunciation>> readings = new HashMap<>();
    for (String term : commonestFirst(terms, parts.firstPass())) {
      int count = readings.size() < COMMON_TERMS ? PER_COMMON_TERM : PER_RARE_TERM;
      readings.put(term, g2p.readings(term, lexicon.pronunciations(term), count));
    }
    Vocabulary vocabulary = parts.firstPass().vocabulary();
    Map<List<String>, Long> claims =
        Stream.concat(
                vocabulary.words().stream().map(lexicon::pronunciations),
                readings.values().stream())
            .flatMap(List::stream)
            .collect(groupingBy(Pronunciation::phones, counting()));
    return Pronunciations.of(
        parts.acoustic().hmms(),
        vocabulary.size(),
        id -> {
          String word = vocabulary.word(id);
          Stream<Pronunciation> own =
              readings.getOrDefault(word, List.of()).stream()
                  .filter(way -> claims.getOrDefault(way.phones(), 0L) == 1)
                  .map(way -> new Pronunciation(way.phones(), Math.pow(way.probability(), POWER)));
          return Stream.concat(lexicon.pronunciations(word).stream(), own).toList();
        });
  }

  private static List<String> commonestFirst(Set<String> terms, NgramModel ngrams) {
    Vocabulary vocabulary = ngrams.vocabulary();
    return vocabulary.words().stream()
        .filter(word -> terms.contains(word) && word.length() >= SHORTEST_LETTERS)
        .sorted(
            Comparator.comparingDouble(word -> -ngrams.arcLog10Probability(vocabulary.id(word))))
        .toList();
  }
}
