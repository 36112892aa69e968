package org.dikte.learning.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.lm.Corpus;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which of a site's words the model listens for. Evidence is counted in reports, not in
 * occurrences, since a typo or a patient's name repeats within one report.
 */
final class SiteVocabulary {
  private static final int REPORTS_FOR_NEW_WORD = 2;

  /** A word that is only ever written with a capital may be a name. */
  private static final int REPORTS_FOR_CAPITALISED_WORD = 10;

  /** A report counts as much as this many background documents. */
  private static final int REPORT_WEIGHT = 4;

  /** A word that no lexicon has is a typo if it is one slip from a word this much commoner. */
  private static final int TYPO_RATIO = 3;

  private static final int SHORTEST_NEW_WORD = 4;

  private final LanguagePack language;
  private final Set<String> base;
  private final Lexicon lexicon;
  private final Set<String> lowerCase;
  private final Map<String, Integer> evidence = new HashMap<>();

  /** For each of the {@link #shortenings}, the evidence for the commonest word that has it. */
  private final Map<String, Integer> strongestNeighbour = new HashMap<>();

  /**
   * The words chosen.
   *
   * @param leftOut the reason for each word that was not
   */
  record Choice(Set<String> words, SortedMap<String, Reason> leftOut) {
    List<String> leftOutAs(Reason reason) {
      return leftOut.keySet().stream().filter(word -> leftOut.get(word) == reason).toList();
    }
  }

  enum Reason {
    FOREIGN_LETTERS,
    RARE,
    NAME,
    MISSPELT
  }

  SiteVocabulary(LanguagePack language, Set<String> base, Lexicon lexicon, Set<String> lowerCase) {
    this.language = language;
    this.base = base;
    this.lexicon = lexicon;
    this.lowerCase = lowerCase;
  }

  Choice choose(List<Dictation> reports, List<Dictation> background) {
    count(reports, REPORT_WEIGHT);
    count(background, 1);
    Set<String> words = new TreeSet<>(base);
    for (String word : words) {
      addNeighbour(
          word, evidence.getOrDefault(word, 0) + TYPO_RATIO * REPORTS_FOR_NEW_WORD * REPORT_WEIGHT);
    }
    evidence.forEach(this::addNeighbour);
    SortedMap<String, Reason> leftOut = new TreeMap<>();
    evidence.forEach(
        (word, count) -> {
          Reason reason = base.contains(word) ? null : objection(word, count);
          if (reason == null) {
            words.add(word);
          } else {
            leftOut.put(word, reason);
          }
        });
    return new Choice(words, leftOut);
  }

  private @Nullable Reason objection(String word, int count) {
    if (!language.inAlphabet(word)) {
      return Reason.FOREIGN_LETTERS;
    }
    if (!lowerCase.contains(word) && count < REPORTS_FOR_CAPITALISED_WORD * REPORT_WEIGHT) {
      return Reason.NAME;
    }
    if (lexicon.contains(word)) {
      return count < REPORT_WEIGHT ? Reason.RARE : null;
    }
    if (count < REPORTS_FOR_NEW_WORD * REPORT_WEIGHT || word.length() < SHORTEST_NEW_WORD) {
      return Reason.RARE;
    }
    boolean typo =
        shortenings(word).stream()
            .anyMatch(key -> strongestNeighbour.getOrDefault(key, 0) >= TYPO_RATIO * count);
    return typo ? Reason.MISSPELT : null;
  }

  private void count(List<Dictation> dictations, int weight) {
    for (Dictation dictation : dictations) {
      for (String word : new HashSet<>(dictation.plain())) {
        evidence.merge(word, weight, Integer::sum);
      }
    }
    evidence.remove(Corpus.GAP);
  }

  private void addNeighbour(String word, int count) {
    shortenings(word).forEach(key -> strongestNeighbour.merge(key, count, Math::max));
  }

  /** Two words share one of these if one letter was added, dropped, changed or swapped. */
  private static Set<String> shortenings(String word) {
    Set<String> keys = new HashSet<>(Set.of(word));
    for (int i = 0; i < word.length(); i++) {
      keys.add(word.substring(0, i) + word.substring(i + 1));
    }
    return keys;
  }
}
