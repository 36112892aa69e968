package org.dikte.reports.checks;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A report, read: what every check looks at.
 *
 * @param order the terms of the exam that the order names; their offsets are not in the text
 * @param impressionHeading the last heading of an impression
 */
record Reading(
    String text,
    Study study,
    List<Term> order,
    List<Sentence> sentences,
    Optional<Citation> impressionHeading) {

  List<Sentence> in(Section section) {
    return sentences.stream().filter(sentence -> sentence.section() == section).toList();
  }

  /** The findings and the impression. */
  List<Sentence> body() {
    return sentences.stream().filter(sentence -> sentence.section().isReading()).toList();
  }

  /** The text from the first of some terms to the last. */
  Citation cite(Collection<Term> terms) {
    int start = terms.stream().mapToInt(Term::start).min().orElseThrow();
    return Citation.of(text, start, terms.stream().mapToInt(Term::end).max().orElseThrow());
  }

  Citation cite(Token first, Token last) {
    return Citation.of(text, first.start(), last.end());
  }
}
