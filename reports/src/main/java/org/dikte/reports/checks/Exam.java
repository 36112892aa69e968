package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What was examined, by the order or else by the report's own heading.
 *
 * @param heading where the report names it; empty if the order does
 */
record Exam(String name, List<Term> terms, Optional<Citation> heading) {
  /** The exam that the order names, and then those that the report does. */
  static List<Exam> all(Reading report) {
    List<Exam> exams = new ArrayList<>();
    if (!report.order().isEmpty()) {
      exams.add(new Exam(report.study().exam(), report.order(), Optional.empty()));
    }
    for (Sentence sentence : report.in(Section.EXAM)) {
      Citation heading = report.cite(sentence.terms());
      exams.add(new Exam(heading.text(), sentence.terms(), Optional.of(heading)));
    }
    return exams;
  }

  /** A warning that quotes this exam, and then the first of the words that do not fit it. */
  Warning warn(Messages messages, Message message, List<Citation> misfits) {
    List<Citation> citations = new ArrayList<>(misfits);
    heading.ifPresent(citations::add);
    return messages.warn(message, citations, List.of(name, misfits.get(0).text()));
  }
}
