package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.reports.checks.Phrases.Match;

/**
 * Finds what needs a call: a critical finding that is asserted or possible, and is neither known
 * nor old unless it has grown worse. A report that records a call has none.
 */
final class CriticalCheck implements Check {
  private record Found(String finding, Citation words) {}

  private final LanguagePack language;
  private final Messages messages;
  private final Phrases<String> critical;
  private final Phrases<String> criticalIfDenied;
  private final Phrases<String> communicated;

  CriticalCheck(Rules rules) {
    language = rules.language();
    messages = rules.messages();
    critical = rules.files().phrases("critical");
    criticalIfDenied = rules.files().phrases("critical if denied");
    communicated = rules.files().phrases("communicated");
  }

  @Override
  public List<Warning> warnings(Reading report) {
    if (report.sentences().stream().anyMatch(this::recordsCall)) {
      return List.of();
    }
    Map<String, List<Citation>> found = new LinkedHashMap<>();
    for (Sentence sentence : report.body()) {
      for (Found each : urgent(report, sentence)) {
        found.computeIfAbsent(each.finding, key -> new ArrayList<>()).add(each.words);
      }
    }
    return found.values().stream()
        .map(cited -> messages.warn(Message.NEEDS_A_CALL, cited, List.of(cited.get(0).text())))
        .toList();
  }

  /** What a sentence names, or else what it says in other words. */
  private List<Found> urgent(Reading report, Sentence sentence) {
    List<Found> found = named(report, sentence, critical, term -> isUrgent(sentence, term));
    // In "no flow in the testis", it is the denial that is critical.
    found.addAll(named(report, sentence, criticalIfDenied, t -> t.status() == Status.DENIED));
    for (Term term : sentence.implied()) {
      String finding = critical.get(term.key(), language);
      if (found.isEmpty() && finding != null && isUrgent(sentence, term)) {
        found.add(new Found(finding, report.cite(sentence.itemOf(term))));
      }
    }
    return found;
  }

  private static List<Found> named(
      Reading report, Sentence sentence, Phrases<String> findings, Predicate<Term> counts) {
    List<Found> found = new ArrayList<>();
    for (Match<String> match : findings.findIn(sentence.tokens())) {
      Token last = sentence.tokens().get(match.to() - 1);
      if (counts.test(sentence.termOf(last))) {
        found.add(new Found(match.value(), report.cite(sentence.tokens().get(match.from()), last)));
      }
    }
    return found;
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
