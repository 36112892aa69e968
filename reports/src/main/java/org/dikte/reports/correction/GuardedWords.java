package org.dikte.reports.correction;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;
import org.dikte.reports.proofreading.sounds.Likeness;

/** Reads out of spoken words the facts that correction must not alter, by the pack's lists. */
final class GuardedWords {
  static final String SIDE = "side";
  static final String NEGATION = "negation";
  static final String NUMBER = "number";
  static final String UNIT = "unit";
  static final String LEVEL = "level";
  static final String OPPOSITE = "opposite";
  static final String CONTRAST = "contrast";

  /** The most letters of a guarded abbreviation. */
  static final int LONGEST_ACRONYM = 4;

  /** A guarded word, or the entry of a list that it fits. */
  record Fact(String kind, String value) {}

  /** An entry of a list, in which a hyphen at either end stands for any letters. */
  private record Entry(String kind, String letters, boolean openStart, boolean openEnd) {
    static Entry of(String kind, String text) {
      return new Entry(kind, text.replace("-", ""), text.startsWith("-"), text.endsWith("-"));
    }

    boolean fits(String word) {
      if (openStart) {
        return openEnd ? word.contains(letters) : word.endsWith(letters);
      }
      return openEnd ? word.startsWith(letters) : word.equals(letters);
    }
  }

  private final LanguagePack language;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Entry> beforeNumber = new ArrayList<>();
  private final List<Entry> whole;
  private final List<Entry> unguarded;
  private final List<String> oppositePrefixes;
  private final List<String> prefixes;

  GuardedWords(LanguagePack language) throws IOException {
    this.language = language;
    Sections lists = Likeness.guarded(language);
    for (String kind : List.of(SIDE, NEGATION, NUMBER, UNIT, LEVEL, OPPOSITE, CONTRAST)) {
      lists.entries(kind).forEach(text -> entries.add(Entry.of(kind, text)));
      for (String text : lists.entries(kind + " before a number")) {
        beforeNumber.add(Entry.of(kind, text));
      }
    }
    whole = entries.stream().filter(entry -> !entry.openStart && !entry.openEnd).toList();
    unguarded = lists.entries("unguarded").stream().map(text -> Entry.of("", text)).toList();
    oppositePrefixes = lists.entries("opposite prefixes");
    prefixes = lists.entries("hyphenated prefixes");
  }

  boolean isPrefix(String word) {
    return prefixes.contains(word);
  }

  List<String> oppositePrefixes() {
    return oppositePrefixes;
  }

  /** The facts that some words state, in order. Letters in a row may spell one: "c c". */
  List<Fact> factsOf(List<String> words) {
    List<Fact> facts = new ArrayList<>();
    String letters = "";
    for (int at = 0; at < words.size(); at++) {
      String word = words.get(at);
      facts.addAll(factsOf(word));
      if (at + 1 < words.size() && isNumber(words.get(at + 1))) {
        addFitting(beforeNumber, word, facts);
      }
      letters = word.length() == 1 ? letters + word : "";
      for (int from = Math.max(0, letters.length() - LONGEST_ACRONYM);
          from < letters.length() - 1;
          from++) {
        addSpelled(letters.substring(from), facts);
      }
    }
    return facts;
  }

  /** Its value is not that of the word, so that "cc" and "c c" stay as they are written. */
  private void addSpelled(String letters, List<Fact> facts) {
    for (Entry entry : whole) {
      if (entry.fits(letters)) {
        facts.add(new Fact(entry.kind, "spelled " + letters));
      }
    }
  }

  private boolean isNumber(String word) {
    return factsOf(word).stream().anyMatch(fact -> fact.kind.equals(NUMBER));
  }

  private List<Fact> factsOf(String word) {
    List<Fact> facts = new ArrayList<>();
    if (language.isSide(word)) {
      facts.add(new Fact(SIDE, word));
    } else if (language.isNegation(word)) {
      facts.add(new Fact(NEGATION, word));
    } else if (language.isNumber(word)) {
      facts.add(new Fact(NUMBER, word));
    } else if (unguarded.stream().noneMatch(entry -> entry.fits(word))) {
      addFitting(entries, word, facts);
    }
    return facts;
  }

  /**
   * "Hypodense" may become "hypodensity", but a number, a unit or "isn't" must stay the very word.
   */
  private static void addFitting(List<Entry> entries, String word, List<Fact> facts) {
    for (Entry entry : entries) {
      if (entry.fits(word)) {
        boolean ending = entry.openStart && !entry.openEnd;
        boolean exact = ending || entry.kind.equals(NUMBER) || entry.kind.equals(UNIT);
        facts.add(new Fact(entry.kind, exact ? word : entry.letters + "-"));
      }
    }
  }
}
