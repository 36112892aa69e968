package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * In the exam of one side, finds the other side where it names the examined part ("left knee" in an
 * exam of the right knee), or where it is the only side that the report speaks of.
 */
final class ExamSideCheck implements Check {
  private final Messages messages;

  ExamSideCheck(Rules rules) {
    messages = rules.messages();
  }

  @Override
  public List<Warning> warnings(Reading report) {
    List<Exam> exams = Exam.all(report);
    Exam exam = exams.stream().filter(e -> !Side.of(e.terms()).isEmpty()).findFirst().orElse(null);
    if (exam == null || Side.of(exam.terms()).size() > 1) {
      return List.of();
    }
    Side side = Side.of(exam.terms()).iterator().next();
    boolean examinesOtherToo =
        exam.heading().isPresent()
            && exams.stream().anyMatch(other -> Side.of(other.terms()).contains(side.opposite()));
    List<Citation> misfits = examinesOtherToo ? List.of() : misfits(report, exam, side);
    return misfits.isEmpty()
        ? List.of()
        : List.of(exam.warn(messages, Message.SIDE_OF_EXAM, misfits));
  }

  private static List<Citation> misfits(Reading report, Exam exam, Side side) {
    Set<String> parts = new HashSet<>();
    exam.terms().stream().filter(Term::isSite).forEach(site -> parts.add(site.key()));
    boolean confirmed = report.body().stream().anyMatch(s -> s.any(side::isNamedBy));
    List<Citation> misfits = new ArrayList<>();
    for (Sentence sentence : report.sentences()) {
      if (sentence.has(Role.OTHER_SIDE) || sentence.any(side::isNamedBy)) {
        continue;
      }
      for (Term word : sentence.select(side.opposite()::isNamedBy)) {
        List<Term> item = sentence.itemOf(word);
        boolean namesPart = item.stream().anyMatch(term -> parts.contains(term.key()));
        boolean alone = !confirmed && sentence.section().isReading();
        boolean isHeading = sentence.section() == Section.EXAM;
        if (word.status() != Status.PAST && (namesPart || alone || isHeading)) {
          misfits.add(report.cite(item));
        }
      }
    }
    return misfits;
  }
}
