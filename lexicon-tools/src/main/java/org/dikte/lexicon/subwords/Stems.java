package org.dikte.lexicon.subwords;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.language.Stem;
import org.dikte.corpora.language.Suffixes;
import org.dikte.corpora.language.Suffixes.Ending;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.WordList;

/** Finds the stems of a language: in its pack's lists, and by guessing at words of a text. */
final class Stems {
  private static final int SHORTEST_GUESS = 4;

  /** A stem that only one word speaks for needs an ending that is hardly there by chance. */
  private static final int SHORTEST_LONE_ENDING = 3;

  /** A stem, and the kind of endings that it takes. */
  record Entry(Stem stem, String paradigm) {}

  private Stems() {}

  /** The entries of the pack's {@code terms/*.stems}. */
  static Set<Entry> listed(LanguagePack pack, Suffixes suffixes) throws IOException {
    Set<Entry> entries = new LinkedHashSet<>();
    for (TextFile file : PackLexicon.termFiles(pack, ".stems")) {
      Sections sections = Sections.read(file);
      for (String paradigm : sections.names()) {
        for (Sections.Line line : sections.lines(paradigm)) {
          if (!suffixes.paradigms().contains(paradigm)) {
            throw line.error("suffixes.txt has no [endings " + paradigm + "]; add it or a header");
          }
          for (String entry : WordList.split(pack.fold(line.text()).replace(',', ' '))) {
            entries.add(new Entry(suffixes.stem(entry), paradigm));
          }
        }
      }
    }
    return entries;
  }

  /**
   * A stem for each word: the one that explains the most of these words, or else the word itself.
   */
  static Set<Entry> guess(Collection<String> words, String paradigm, Suffixes suffixes) {
    Map<String, Set<Stem>> candidates = new LinkedHashMap<>();
    Map<Stem, Integer> support = new HashMap<>();
    for (String word : new TreeSet<>(words)) {
      Set<Stem> stems = candidates(word, suffixes.endings(paradigm), suffixes);
      candidates.put(word, stems);
      stems.forEach(stem -> support.merge(stem, 1, Integer::sum));
    }
    Set<Entry> entries = new LinkedHashSet<>();
    candidates.forEach(
        (word, stems) -> {
          List<Stem> likely = new ArrayList<>(stems);
          likely.removeIf(
              stem ->
                  support.getOrDefault(stem, 0) < 2
                      && word.length() - stem.text().length() < SHORTEST_LONE_ENDING);
          Stem best =
              likely.stream()
                  .max(Comparator.comparingInt(stem -> support.getOrDefault(stem, 0)))
                  .orElseGet(() -> suffixes.stem(word));
          entries.add(new Entry(best, paradigm));
        });
    return entries;
  }

  /** The stems that some ending makes the word of, the shortest first. */
  private static Set<Stem> candidates(String word, List<Ending> endings, Suffixes suffixes) {
    Set<Stem> stems = new LinkedHashSet<>();
    for (int end = SHORTEST_GUESS; end <= word.length(); end++) {
      for (Stem stem : suffixes.stemsSpelled(word.substring(0, end))) {
        if (endings.stream().anyMatch(one -> suffixes.inflect(stem, one).word().equals(word))) {
          stems.add(stem);
          break;
        }
      }
    }
    return stems;
  }
}
