package org.dikte.acoustic.training;

import java.util.List;
import org.dikte.acoustic.Hmms;
import org.dikte.corpora.lexicon.Pronunciation;

/** What is said in one recording. */
public record Script(List<Word> words) {
  /**
   * One place in the script.
   *
   * @param pronunciations at least one, likeliest first
   * @param optional whether the speaker may have left it unsaid, as with punctuation
   */
  public record Word(List<Pronunciation> pronunciations, boolean optional) {}

  public Script {
    words = List.copyOf(words);
  }

  /** The phones of the likeliest reading. Optional words are in it only if there are no others. */
  public List<String> usualPhones() {
    boolean allOptional = words.stream().allMatch(Word::optional);
    return words.stream()
        .filter(word -> allOptional || !word.optional())
        .flatMap(word -> word.pronunciations().get(0).phones().stream())
        .toList();
  }

  /** The frames of the quickest possible reading. */
  public int fewestFrames() {
    int phones = 0;
    for (Word word : words) {
      if (!word.optional()) {
        phones += word.pronunciations().stream().mapToInt(p -> p.phones().size()).min().orElse(0);
      }
    }
    return phones * Hmms.STATES;
  }
}
