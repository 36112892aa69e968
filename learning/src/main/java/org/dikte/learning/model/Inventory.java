package org.dikte.learning.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.dikte.lexicon.subwords.Inflections;
import org.dikte.lexicon.subwords.Inflections.Inflected;
import org.dikte.lexicon.subwords.Morfessor;
import org.dikte.lm.Subwords;
import org.jspecify.annotations.Nullable;

/** The units of one model: how each word is cut, and which words it holds beyond its text. */
final class Inventory {
  /** A hybrid model keeps a word whole if the text has it this often. */
  private static final int COMMON = 50;

  private static final int WHOLE_INFLECTIONS = 60_000;
  private static final int CUT_INFLECTIONS = 150_000;

  /** Morfessor sees some inflections too, since a small text shows few of the endings. */
  private static final int MORFESSOR_INFLECTIONS = 10_000;

  /** The share of the word list that goes to the terms that have no endings. */
  private static final double TERM_SHARE = 0.1;

  private final Units units;
  private final Map<String, Integer> counts;
  private final Set<String> terms;
  private final Set<String> neverCut;
  private final Inflections inflections;
  private final @Nullable Morfessor morfessor;
  private final Map<String, List<String>> cuts = new HashMap<>();

  /**
   * Chooses the units.
   *
   * @param counts how often the text has each word
   * @param terms words to hold even if the text lacks them
   * @param neverCut words that other parts of the model know by name, such as marks
   */
  Inventory(
      Units units,
      Map<String, Integer> counts,
      Set<String> terms,
      Set<String> neverCut,
      Inflections inflections) {
    this.units = units;
    this.counts = counts;
    this.terms = terms;
    this.neverCut = neverCut;
    this.inflections = inflections;
    Set<String> words = new TreeSet<>(inflections.stems());
    words.addAll(terms);
    words.addAll(counts.keySet());
    if (units == Units.MORPHS) {
      inflections.likeliest(MORFESSOR_INFLECTIONS).forEach(one -> words.add(one.form().word()));
    }
    morfessor = units == Units.MORPHS || units == Units.HYBRID ? Morfessor.train(words) : null;
  }

  /** The units of a word. */
  List<String> cut(String word) {
    return cuts.computeIfAbsent(word, this::cutAfresh);
  }

  /** The words that the model holds whatever its text is, likeliest first, with their weights. */
  Map<List<String>, Double> wordList() {
    Map<List<String>, Double> list = new LinkedHashMap<>();
    if (units == Units.WORDS) {
      List<String> stems = inflections.stems();
      stems.forEach(stem -> list.put(cut(stem), 1.0 / stems.size()));
    } else {
      boolean pieces = units == Units.STEM_ENDING || units == Units.HYBRID;
      for (Inflected one : inflections.likeliest(pieces ? CUT_INFLECTIONS : WHOLE_INFLECTIONS)) {
        list.put(cutAfresh(one.form().word()), one.probability());
      }
    }
    terms.forEach(term -> list.merge(cut(term), TERM_SHARE / terms.size(), Double::sum));
    return list;
  }

  /** In a hybrid model, the known words as morphs: these show how an unknown one may be spelled. */
  Map<List<String>, Double> spellings() {
    Map<List<String>, Double> spellings = new LinkedHashMap<>();
    if (units == Units.HYBRID && morfessor != null) {
      Set<String> words = new TreeSet<>(inflections.stems());
      words.addAll(counts.keySet());
      words.removeIf(word -> !canCut(word));
      words.forEach(word -> spellings.put(morphs(morfessor, word), 1.0));
    }
    return spellings;
  }

  private List<String> cutAfresh(String word) {
    boolean whole =
        switch (units) {
          case WORDS, INFLECTIONS -> true;
          case HYBRID -> counts.getOrDefault(word, 0) >= COMMON;
          default -> false;
        };
    if (whole || !canCut(word)) {
      return List.of(word);
    }
    if (units == Units.MORPHS && morfessor != null) {
      return morphs(morfessor, word);
    }
    return inflections
        .analyse(word)
        .filter(form -> form.stem().length() > 1)
        .map(form -> Subwords.units(List.of(form.stem(), form.ending())))
        .orElse(List.of(word));
  }

  private boolean canCut(String word) {
    return !neverCut.contains(word) && word.chars().allMatch(Character::isLetter);
  }

  /** A first morph of one letter joins the next, or it would be taken for that letter's name. */
  private static List<String> morphs(Morfessor morfessor, String word) {
    List<String> morphs = new ArrayList<>(morfessor.segment(word));
    if (morphs.size() > 1 && morphs.get(0).length() == 1) {
      String letter = morphs.remove(0);
      morphs.set(0, letter + morphs.get(0));
    }
    return Subwords.units(morphs);
  }
}
