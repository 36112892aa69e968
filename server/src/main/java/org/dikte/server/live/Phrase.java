package org.dikte.server.live;

import java.util.List;
import java.util.Optional;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Word;
import org.dikte.server.proofreading.Doubts;
import org.jspecify.annotations.Nullable;

/** A segment as the store keeps it with its take. Takes are resumed from this form. */
record Phrase(
    int segment,
    long endMillis,
    String text,
    List<Spoken> words,
    List<Hypothesis> readings,
    Meaning meaning,
    @Nullable Doubts doubts) {
  record Spoken(
      String text,
      long startMillis,
      long endMillis,
      double confidence,
      List<Word.Alternative> alternatives,
      @Nullable String markBefore) {
    static Spoken of(Word word) {
      return new Spoken(
          word.text(),
          word.startMillis(),
          word.endMillis(),
          word.confidence(),
          word.alternatives(),
          word.markBefore().orElse(null));
    }

    Word toWord() {
      Optional<String> mark = Optional.ofNullable(markBefore);
      return new Word(text, startMillis, endMillis, confidence, alternatives, mark);
    }
  }

  static Phrase of(Heard heard) {
    Segment said = heard.segment();
    List<Spoken> words = said.words().stream().map(Spoken::of).toList();
    return new Phrase(
        heard.number(),
        heard.endMillis(),
        said.text(),
        words,
        said.nBest(),
        heard.meaning(),
        heard.doubts());
  }

  Heard toHeard() {
    List<Word> said = words.stream().map(Spoken::toWord).toList();
    return new Heard(
        segment,
        endMillis,
        endMillis,
        meaning,
        new Segment(said, readings, List.of()),
        doubts == null ? Doubts.byConfidence(said) : doubts);
  }
}
