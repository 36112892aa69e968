package org.dikte.server.live;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Word;
import org.dikte.server.proofreading.Doubts;

/** Segments as a recognizer would give them, without any audio. */
final class Speech {
  static final LanguagePack ENGLISH = english();
  static final Scribe SCRIBE = new Scribe(new Formatter(ENGLISH), new Verbalizer(ENGLISH));

  private Speech() {}

  /** "five|nine" is a doubtful word with its alternative, and "period+no" has a supplied mark. */
  static Heard heard(int number, String spoken) {
    List<Word> words = new ArrayList<>();
    for (String entry : spoken.split(" ", -1)) {
      int plus = entry.indexOf('+');
      String[] readings = entry.substring(plus + 1).split("\\|", -1);
      boolean doubtful = readings.length > 1;
      long start = number * 10_000L + words.size() * 100L;
      words.add(
          new Word(
              readings[0],
              start,
              start + 100,
              doubtful ? 0.6 : 1,
              doubtful ? List.of(new Word.Alternative(readings[1], 0.4)) : List.of(),
              plus < 0 ? Optional.empty() : Optional.of(entry.substring(0, plus))));
    }
    Hypothesis best = new Hypothesis(words.stream().map(Word::text).toList(), 0);
    return new Heard(
        number,
        0,
        0,
        Meaning.DICTATION,
        new Segment(words, List.of(best), List.of()),
        Doubts.byConfidence(words));
  }

  private static LanguagePack english() {
    try {
      return LanguagePack.load("en");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
