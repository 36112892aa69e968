package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds a report, or an impression, that is about another part of the body than the exam: all its
 * organs lie outside the exam's region and its neighbours. This is how a wrong template shows.
 */
final class BodyPartCheck implements Check {
  /** One mention of a distant organ may be an aside. */
  private static final int LEAST_ORGANS = 2;

  private final Rules rules;
  private final Messages messages;

  BodyPartCheck(Rules rules) {
    this.rules = rules;
    messages = rules.messages();
  }

  @Override
  public List<Warning> warnings(Reading report) {
    List<Exam> exams = Exam.all(report).stream().filter(e -> !inView(e).isEmpty()).toList();
    if (exams.isEmpty()) {
      return List.of();
    }
    Exam exam = exams.get(0);
    Set<String> inView = inView(exam);
    if (exam.heading().isPresent()) {
      exams.forEach(other -> inView.addAll(inView(other)));
    }
    List<Term> misfits = strangers(report.in(Section.EXAM), inView, 1);
    if (misfits.isEmpty()) {
      misfits = strangers(report.body(), inView, LEAST_ORGANS);
    }
    if (misfits.isEmpty() && !report.in(Section.FINDINGS).isEmpty()) {
      organs(report.in(Section.FINDINGS)).forEach(organ -> inView.addAll(rules.regionsOf(organ)));
      misfits = strangers(report.in(Section.IMPRESSION), inView, 1);
    }
    List<Citation> cited = misfits.stream().map(term -> report.cite(List.of(term))).toList();
    return cited.isEmpty()
        ? List.of()
        : List.of(exam.warn(messages, Message.OTHER_BODY_PART, cited));
  }

  /** The organs of some sentences, if there are enough of them and none is in view. */
  private List<Term> strangers(List<Sentence> sentences, Set<String> inView, int least) {
    List<Term> organs = organs(sentences);
    boolean allDistant =
        organs.stream().allMatch(organ -> Collections.disjoint(rules.regionsOf(organ), inView));
    return allDistant && organs.size() >= least ? organs : List.of();
  }

  private List<Term> organs(List<Sentence> sentences) {
    List<Term> organs = new ArrayList<>();
    for (Sentence sentence : sentences) {
      organs.addAll(sentence.select(this::isOrganSeen));
    }
    return organs;
  }

  private boolean isOrganSeen(Term term) {
    return !rules.regionsOf(term).isEmpty()
        && term.status() != Status.PAST
        && term.status() != Status.SUPPOSED;
  }

  private Set<String> inView(Exam exam) {
    Set<String> regions = new HashSet<>();
    for (Term term : exam.terms()) {
      rules.regionsOf(term).forEach(region -> regions.addAll(rules.around(region)));
    }
    return regions;
  }
}
