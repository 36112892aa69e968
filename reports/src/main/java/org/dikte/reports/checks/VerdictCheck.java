package org.dikte.reports.checks;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds an impression that says no more than "normal study" or "no acute abnormality", under
 * findings that rule that out. This is how a template's impression shows that was left as it came.
 */
final class VerdictCheck implements Check {
  private final Messages messages;
  private final Phrases<Set<String>> verdicts;

  VerdictCheck(Rules rules) {
    messages = rules.messages();
    verdicts = rules.relations().verdicts();
  }

  @Override
  public List<Warning> warnings(Reading report) {
    List<Sentence> impression = report.in(Section.IMPRESSION);
    if (impression.stream().anyMatch(s -> s.any(VerdictCheck::isReservation))) {
      return List.of();
    }
    for (Sentence sentence : impression) {
      List<Token> tokens = sentence.tokens();
      for (Phrases.Match<Set<String>> verdict : verdicts.findIn(tokens)) {
        Citation said = report.cite(tokens.get(verdict.from()), tokens.get(verdict.to() - 1));
        return firstOf(report, verdict.value())
            .map(finding -> List.of(messages.warn(Message.DENIED_AND_ASSERTED, said, finding)))
            .orElse(List.of());
      }
    }
    return List.of();
  }

  private static boolean isReservation(Term term) {
    return term.has(Role.LIMIT) || (term.isFinding() && term.status() != Status.DENIED);
  }

  /** The first of some findings that is plainly asserted, and is not known or old. */
  private static Optional<Citation> firstOf(Reading report, Set<String> keys) {
    for (Sentence sentence : report.in(Section.FINDINGS)) {
      if (!sentence.any(t -> t.has(Role.KNOWN) || t.status() == Status.PAST)) {
        for (Term term : sentence.select(t -> t.status() == Status.ASSERTED)) {
          if (keys.contains(term.key())) {
            return Optional.of(report.cite(sentence.itemOf(term)));
          }
        }
      }
    }
    return Optional.empty();
  }
}
