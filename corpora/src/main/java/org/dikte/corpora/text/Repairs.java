package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.text.FormattedText.Repair;

/**
 * Finds what a speaker takes back. The words on both sides of the repair word must be of one kind,
 * and may repeat a few words around it: "the right kidney correction the left kidney".
 */
final class Repairs {
  private static final int MAX_REPLACED_WORDS = 12;
  private static final int MAX_REPEATED_WORDS = 3;

  private final Symbol repairWord;
  private final List<Symbol> kinds = new ArrayList<>();

  Repairs(Grammar grammar) throws InputException {
    repairWord = grammar.symbol("repair word");
    for (String kind : grammar.entries("repair kinds")) {
      kinds.add(grammar.symbol(kind.replace("<", "").replace(">", "")));
    }
  }

  /** Returns the repairs, and marks the atoms that they take back in {@code dropped}. */
  List<Repair> find(Dictation dictation, BitSet dropped) {
    List<Repair> repairs = new ArrayList<>();
    for (int at = 1; at < dictation.atoms().end(); at++) {
      Match word = dictation.chart().longest(repairWord, at);
      if (word == null) {
        continue;
      }
      int end = dictation.isSupplied(at - 1) ? at - 1 : at;
      int next = dictation.isSupplied(word.end()) ? word.end() + 1 : word.end();
      for (int start = Math.max(1, end - MAX_REPLACED_WORDS); start < end; start++) {
        int nextEnd = dropped.get(start) ? -1 : replacementEnd(dictation, start, end, next);
        if (nextEnd >= 0) {
          dropped.set(start, next);
          repairs.add(
              new Repair(
                  dictation.tokens(start, end),
                  dictation.tokens(next, nextEnd),
                  dictation.words(start, end),
                  dictation.words(next, nextEnd)));
          at = next;
          break;
        }
      }
    }
    return repairs;
  }

  /** Where the words that replace these atoms end, if such words begin at {@code next}; or -1. */
  private int replacementEnd(Dictation dictation, int start, int end, int next) {
    Chart chart = dictation.chart();
    int longest = -1;
    for (int head = 0;
        head <= MAX_REPEATED_WORDS && repeats(dictation, start, next, head);
        head++) {
      for (Symbol kind : kinds) {
        for (Match old : chart.matches(kind, start + head)) {
          int tail = end - old.end();
          if (tail < 0 || tail > MAX_REPEATED_WORDS) {
            continue;
          }
          for (Match fresh : chart.matches(kind, next + head)) {
            if (repeats(dictation, old.end(), fresh.end(), tail)) {
              longest = Math.max(longest, fresh.end() + tail);
            }
          }
        }
      }
    }
    return longest;
  }

  private static boolean repeats(Dictation dictation, int first, int second, int length) {
    return second + length <= dictation.atoms().end()
        && dictation.words(first, first + length).equals(dictation.words(second, second + length));
  }
}
