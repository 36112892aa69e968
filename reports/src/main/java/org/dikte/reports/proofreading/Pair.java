package org.dikte.reports.proofreading;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.dikte.reports.Report;
import org.dikte.reports.Reporter;

/**
 * What a recognizer wrote, and what it should have been.
 *
 * @param origin where it is from: its id, or the way in which it was made
 * @param words Dikte's own result, which then stands in place of {@code asr}; or none
 * @param reference the signed report, or the words that were said; empty if it is not known
 */
public record Pair(String origin, String asr, List<Word> words, String reference, Study study) {
  /** The longest text that is read from a user. Aligning two takes more than linear time. */
  public static final int MAX_CHARACTERS = 100_000;

  public Pair {
    words = List.copyOf(words);
  }

  /** A pair of plain texts, with nothing known of the study. */
  public Pair(String origin, String asr, String reference) {
    this(origin, asr, List.of(), reference, Study.NONE);
  }

  /** This pair, if none of its texts is past the limit. */
  public Pair requireShort() throws InputException {
    if (Stream.of(asr, reference, transcript().text(), study.text().strip())
        .anyMatch(text -> text.length() > MAX_CHARACTERS)) {
      throw new InputException("the text is over " + MAX_CHARACTERS + " characters; divide it");
    }
    return this;
  }

  public Pair with(Study other) {
    return new Pair(origin, asr, words, reference, other);
  }

  /**
   * Its words, written as a report. Empty if it has none, or if its text says something else, as
   * after an edit or in another style. The text is then what counts.
   */
  public Optional<Report> report(Reporter reporter) {
    Transcript heard = transcript();
    boolean onlyWords = asr.isEmpty() || asr.equals(heard.text());
    return words.isEmpty()
        ? Optional.empty()
        : Optional.of(reporter.report(heard)).filter(it -> onlyWords || asr.equals(it.text()));
  }

  /** The words as a recognizer's result, from which the report can be written again. */
  public Transcript transcript() {
    List<String> said = words.stream().map(Word::text).toList();
    Segment whole = new Segment(words, List.of(new Hypothesis(said, 0)), said);
    return new Transcript(words.isEmpty() ? List.of() : List.of(whole), List.of());
  }
}
