package org.dikte.app.proofreading;

import java.util.List;
import org.dikte.app.Console;
import org.dikte.corpora.language.LanguagePack;

/** Says once that the input is in another language, in which no mistake would be found. */
final class LanguageHint {
  /** A name or two may have any letters. */
  private static final int LEAST_FOREIGN_WORDS = 3;

  private static final int WORDS_PER_FOREIGN_WORD = 5;

  private final LanguagePack language;
  private final Console console;
  private boolean told;

  LanguageHint(LanguagePack language, Console console) {
    this.language = language;
    this.console = console;
  }

  void consider(Input input) {
    if (told) {
      return;
    }
    List<String> words = List.of(language.fold(input.text()).split("\\s+", -1));
    long foreign = words.stream().filter(language::hasForeignLetter).count();
    told = foreign >= LEAST_FOREIGN_WORDS && foreign * WORDS_PER_FOREIGN_WORD >= words.size();
    if (told) {
      console.tell(
          input.label()
              + ": these are not the letters of "
              + language.code()
              + "; give --language");
    }
  }
}
