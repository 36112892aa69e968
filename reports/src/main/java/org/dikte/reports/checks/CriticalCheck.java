package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dikte.reports.checks.Phrases.Match;

/**
 * Finds what needs a call: a critical finding that is asserted or possible, and is neither known
 * nor old unless it has grown worse. A report that records a call has none.
 */
final class CriticalCheck implements Check {
  private final Messages messages;
  private final Phrases<String> critical;
  private final Phrases<String> communicated;

  CriticalCheck(Rules rules) {
    messages = rules.messages();
    critical = rules.files().phrases("critical");
    communicated = rules.files().phrases("communicated");
  }

  @Override
  public List<Warning> warnings(Reading report) {
    if (report.sentences().stream().anyMatch(this::recordsCall)) {
      return List.of();
    }
    Map<String, List<Citation>> found = new LinkedHashMap<>();
    for (Sentence sentence : report.body()) {
      for (Match<String> match : critical.findIn(sentence.tokens())) {
        Token first = sentence.tokens().get(match.from());
        Token last = sentence.tokens().get(match.to() - 1);
        if (isUrgent(sentence, sentence.termOf(last))) {
          found
              .computeIfAbsent(match.value(), key -> new ArrayList<>())
              .add(report.cite(first, last));
        }
      }
    }
    return found.values().stream()
        .map(cited -> messages.warn(Message.NEEDS_A_CALL, cited, List.of(cited.get(0).text())))
        .toList();
  }

  private boolean recordsCall(Sentence sentence) {
    return sentence.section() != Section.HISTORY
        && communicated.findIn(sentence.tokens()).stream()
            .map(match -> sentence.termOf(sentence.tokens().get(match.from())))
            .anyMatch(term -> term.status() == Status.ASSERTED);
  }

  private static boolean isUrgent(Sentence sentence, Term finding) {
    boolean worse = sentence.any(term -> term.has(Role.WORSE) && term.status().isPresent());
    boolean known = sentence.itemOf(finding).stream().anyMatch(term -> term.has(Role.KNOWN));
    if (finding.status() == Status.PAST) {
      // "The previously seen pneumothorax is larger", but not "new since the prior pneumothorax".
      return !sentence.any(Term::isDenialCue)
          && sentence.itemOf(finding).stream()
              .anyMatch(term -> term.has(Role.WORSE) && term.start() > finding.start());
    }
    return finding.status().isPresent() && (worse || !known);
  }
}
