package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.text.Segment.Role;
import org.jspecify.annotations.Nullable;

/**
 * Writes the words between two marks. Of all ways to cut them into phrases it takes the cheapest,
 * which is roughly the one with the fewest pieces. On a tie the later phrase is the longer, so "a c
 * five fracture" is "a C5 fracture" and not "AC five fracture".
 */
final class Phrases {
  private static final int PHRASE_COST = 100;
  private static final int WORD_COST = 101;
  private static final int STRAY_LETTER_COST = 150;

  /**
   * The cost of an unlisted acronym, by its length: more than two phrases, but up to four letters
   * less than a phrase and a stray letter.
   */
  private static final int[] ACRONYM_COST = {0, 0, 207, 222, 243, 270};

  /** Added where an unlisted acronym would swallow a letter that is also a word. */
  private static final int SWALLOWED_WORD_COST = 60;

  private static final Symbol LETTER = new Symbol.Letter();

  private final List<Map.Entry<Role, Symbol>> symbols;
  private final Symbol letterWord;
  private final List<String> plural;
  private final Locale locale;
  private final @Nullable InflectedPhrases inflected;

  Phrases(Grammar grammar) throws InputException {
    symbols =
        List.of(
            Map.entry(Role.WORD, grammar.symbol("phrase")),
            Map.entry(Role.WORD, grammar.symbol("spelling")),
            Map.entry(Role.TITLE, grammar.symbol("title")),
            Map.entry(Role.JOINING_MARK, grammar.symbol("joining mark")),
            Map.entry(Role.PREFIX, grammar.symbol("prefix")),
            Map.entry(Role.SUFFIX, grammar.symbol("suffix")));
    letterWord = grammar.symbol("one-letter word");
    plural = grammar.entries("acronym plural");
    locale = grammar.pack().locale();
    inflected =
        Endings.areUsedBy(grammar.pack())
            ? new InflectedPhrases(
                grammar, List.of(grammar.symbol("phrase"), grammar.symbol("spelling")))
            : null;
  }

  /** The segments that the atoms from {@code start} up to {@code end} are written as. */
  List<Segment> write(Dictation dictation, int start, int end) {
    Paths paths = new Paths(start, end);
    Map<Integer, List<Segment>> withEndings =
        inflected == null ? Map.of() : inflected.find(dictation, start, end);
    for (int at = start; at < end; at++) {
      for (Map.Entry<Role, Symbol> entry : symbols) {
        for (Match match : dictation.chart().matches(entry.getValue(), at)) {
          paths.offer(new Segment(entry.getKey(), match.text(), at, match.end()), PHRASE_COST);
        }
      }
      for (Segment segment : withEndings.getOrDefault(at, List.of())) {
        paths.offer(segment, PHRASE_COST);
      }
      String word = dictation.atoms().key(at);
      boolean letter = LETTER.canStart(word);
      if (letter && !letterWord.canStart(word)) {
        paths.offer(
            new Segment(Role.WORD, word.toUpperCase(locale), at, at + 1), STRAY_LETTER_COST);
      } else {
        paths.offer(new Segment(Role.WORD, word, at, at + 1), letter ? PHRASE_COST : WORD_COST);
      }
      if (letter) {
        offerAcronyms(dictation.atoms(), at, paths);
      }
    }
    return paths.cheapest();
  }

  private void offerAcronyms(Atoms atoms, int start, Paths paths) {
    int extra = letterWord.canStart(atoms.key(start)) ? SWALLOWED_WORD_COST : 0;
    String letters = atoms.key(start);
    for (int length = 2; length < ACRONYM_COST.length; length++) {
      String word = atoms.key(start + length - 1);
      boolean isPlural = plural.size() == 2 && word.substring(1).equals(plural.get(1));
      if (!LETTER.canStart(word) && !isPlural) {
        return;
      }
      letters += word.charAt(0);
      String text = letters.toUpperCase(locale) + (isPlural ? plural.get(0) : "");
      Segment acronym = new Segment(Role.WORD, text, start, start + length);
      paths.offer(acronym, isPlural ? PHRASE_COST + extra : ACRONYM_COST[length] + extra);
      if (isPlural) {
        return;
      }
    }
  }

  /** For each atom, the cheapest way to write all that comes before it. */
  private static final class Paths {
    private final int start;
    private final long[] costs;
    private final Segment[] lastSegments;

    Paths(int start, int end) {
      this.start = start;
      costs = new long[end - start + 1];
      lastSegments = new Segment[costs.length];
      Arrays.fill(costs, 1, costs.length, Long.MAX_VALUE);
    }

    void offer(Segment segment, int cost) {
      int to = segment.end() - start;
      long total = costs[segment.start() - start] + cost;
      if (to < costs.length && total < costs[to]) {
        costs[to] = total;
        lastSegments[to] = segment;
      }
    }

    List<Segment> cheapest() {
      List<Segment> path = new ArrayList<>();
      for (int at = costs.length - 1; at > 0; at = lastSegments[at].start() - start) {
        path.add(lastSegments[at]);
      }
      Collections.reverse(path);
      return path;
    }
  }
}
