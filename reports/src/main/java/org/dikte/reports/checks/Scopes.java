package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.reports.checks.Phrases.Match;

/**
 * Cuts a sentence into terms, clauses and list items, and finds how far each cue of denial, doubt,
 * supposition or the past reaches: forward to the end of its clause, or back to its start.
 */
final class Scopes {
  private record Cue(Role forward, Role backward, Status status) {}

  private static final List<Cue> CUES =
      List.of(
          new Cue(Role.DENIES_NEXT, Role.DENIES_PREVIOUS, Status.DENIED),
          new Cue(Role.DOUBTS_NEXT, Role.DOUBTS_PREVIOUS, Status.POSSIBLE),
          new Cue(Role.SUPPOSES_NEXT, Role.SUPPOSES_PREVIOUS, Status.SUPPOSED),
          new Cue(Role.RECALLS_NEXT, Role.RECALLS_PREVIOUS, Status.PAST));

  private final List<Match<Meaning>> phrases;
  private final int[] clauses;
  private final int[] items;
  private final Status[] statuses;

  private Scopes(List<Match<Meaning>> phrases) {
    this.phrases = phrases;
    clauses = new int[phrases.size()];
    items = new int[phrases.size()];
    statuses = new Status[phrases.size()];
    Arrays.fill(statuses, Status.ASSERTED);
  }

  static List<Term> terms(List<Token> tokens, Rules rules) {
    List<Match<Meaning>> phrases = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at = phrases.get(phrases.size() - 1).to()) {
      phrases.add(rules.meaningAt(tokens, at));
    }
    Scopes scopes = new Scopes(phrases);
    scopes.divide();
    for (int at = 0; at < phrases.size(); at++) {
      scopes.applyCuesOf(at);
    }
    List<Term> terms = new ArrayList<>();
    for (int at = 0; at < phrases.size(); at++) {
      Match<Meaning> phrase = phrases.get(at);
      int start = tokens.get(phrase.from()).start();
      int end = tokens.get(phrase.to() - 1).end();
      terms.add(
          new Term(
              start,
              end,
              phrase.value(),
              scopes.clauses[at],
              scopes.items[at],
              scopes.statuses[at]));
    }
    return terms;
  }

  /** A separator is an item by itself, so that no cited item starts or ends with one. */
  private void divide() {
    for (int at = 1; at < phrases.size(); at++) {
      boolean newStatement = has(at - 1, Role.AND) && has(at, Role.AFFIRMING);
      boolean afterEnd = has(at - 1, Role.CLAUSE_END) || has(at - 1, Role.DENIES_PREVIOUS);
      boolean newClause = newStatement || afterEnd || has(at, Role.CLAUSE_BREAK);
      boolean newItem =
          newClause || separates(at) || separates(at - 1) || has(at, Role.DENIES_NEXT);
      clauses[at] = clauses[at - 1] + (newClause ? 1 : 0);
      items[at] = items[at - 1] + (newItem ? 1 : 0);
    }
  }

  private void applyCuesOf(int at) {
    for (Cue cue : CUES) {
      if (has(at, cue.forward())) {
        // With nothing after it, a cue answers a label, as in "Pneumothorax: no".
        spread(at, at == phrases.size() - 1 ? -1 : 1, cue.status());
      }
      if (has(at, cue.backward())) {
        spread(at, -1, cue.status());
      }
    }

    if (has(at, Role.DENIES_PREVIOUS_WORD)) {
      denyWordsBefore(at);
    }
  }

  private void spread(int from, int step, Status status) {
    // In "old fracture and large pneumothorax", only the fracture is old.
    int[] stretches = status == Status.PAST && step > 0 ? items : clauses;
    for (int at = from;
        at >= 0 && at < items.length && stretches[at] == stretches[from];
        at += step) {
      raise(at, status);
    }
  }

  /**
   * Denies the word before a cue, and those that are listed with it: "septa ve nodül içermeyen".
   */
  private void denyWordsBefore(int cue) {
    raise(cue, Status.DENIED);
    for (int at = cue - 1; at >= 0 && clauses[at] == clauses[cue]; at -= 2) {
      raise(at, Status.DENIED);
      if (at == 0 || !has(at - 1, Role.OR)) {
        return;
      }
      raise(at - 1, Status.DENIED);
    }
  }

  private void raise(int at, Status status) {
    if (status.compareTo(statuses[at]) > 0) {
      statuses[at] = status;
    }
  }

  private boolean separates(int at) {
    return has(at, Role.AND) || has(at, Role.OR) || has(at, Role.CLAUSE_BREAK);
  }

  private boolean has(int at, Role role) {
    return phrases.get(at).value().has(role);
  }
}
