package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds an organ that is called normal although the report says that it was removed. */
final class RemovedOrganCheck implements Check {
  private final Messages messages;

  RemovedOrganCheck(Rules rules) {
    messages = rules.messages();
  }

  @Override
  public List<Warning> warnings(Reading report) {
    Map<String, Citation> removed = removedOrgans(report);
    List<Warning> warnings = new ArrayList<>();
    for (Sentence sentence : removed.isEmpty() ? List.<Sentence>of() : report.body()) {
      for (Term statement : sentence.select(term -> term.has(Role.NORMAL_STATEMENT))) {
        for (List<Term> part : NormalStatement.parts(sentence, statement)) {
          List<Term> named = part.stream().filter(t -> t.isContent() && !t.isDegree()).toList();
          Citation removal =
              named.stream().allMatch(Term::isSite) ? removed.remove(named.get(0).key()) : null;
          if (removal != null) {
            Citation normal = report.cite(List.of(named.get(0), statement));
            warnings.add(messages.warn(Message.DENIED_AND_ASSERTED, removal, normal));
          }
        }
      }
    }
    return warnings;
  }

  /** An operation in the history may be one that is planned, unless it is marked as past. */
  private static Map<String, Citation> removedOrgans(Reading report) {
    Map<String, Citation> removed = new HashMap<>();
    for (Sentence sentence : report.sentences()) {
      for (Term removal : sentence.meant(term -> term.has(Role.REMOVED))) {
        List<Term> item = sentence.meant(term -> term.item() == removal.item());
        List<Term> sites = item.stream().filter(Term::isSite).toList();
        boolean done =
            removal.status() == Status.PAST
                || (removal.status() == Status.ASSERTED && sentence.section() == Section.FINDINGS);
        boolean whole =
            sentence.sideWords().isEmpty() && item.stream().noneMatch(t -> t.has(Role.SLIGHT));
        if (done && whole && sites.size() == 1) {
          removed.putIfAbsent(sites.get(0).key(), report.cite(List.of(sites.get(0), removal)));
        }
      }
    }
    return removed;
  }
}
