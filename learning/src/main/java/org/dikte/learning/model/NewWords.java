package org.dikte.learning.model;

import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.Pronounced;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.Subwords;

/**
 * The words that a lexicon lacked, and what was guessed for them.
 *
 * @param lexicon the old lexicon and the guesses
 * @param guesses by word; one without pronunciations could not be said, and is not in the lexicon
 */
public record NewWords(Lexicon lexicon, SortedMap<String, Pronounced> guesses) {
  static NewWords pronounce(Collection<String> words, Lexicon known, Pronouncer pronouncer) {
    List<String> missing = words.stream().filter(word -> !known.contains(word)).toList();
    List<Pronounced> said =
        missing.parallelStream().map(Subwords::letters).map(pronouncer::pronounce).toList();
    SortedMap<String, Pronounced> guesses = new TreeMap<>();
    Lexicon.Builder lexicon = Lexicon.builder().addAll(known);
    for (int i = 0; i < missing.size(); i++) {
      guesses.put(missing.get(i), said.get(i));
      for (Pronunciation guess : said.get(i).pronunciations()) {
        lexicon.add(missing.get(i), guess);
      }
    }
    return new NewWords(lexicon.build(), guesses);
  }

  /**
   * The guesses as a lexicon that a person can review, mend and give back with {@code --lexicon}.
   */
  public String review() {
    StringBuilder text =
        new StringBuilder(
            ";;; Guessed pronunciations. Mend them, and pass this file with --lexicon.\n");
    guesses.forEach(
        (word, guess) -> {
          if (guess.pronunciations().isEmpty()) {
            text.append(";;; ").append(word).append(" cannot be pronounced, and is left out\n");
          }
          LexiconFile.lines(word, guess.pronunciations())
              .forEach(line -> text.append(line).append('\n'));
        });
    return text.toString();
  }
}
