package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What is denied by calling something normal. "The lungs are clear" denies findings that name their
 * own place, and "is intact" denies a tear of whatever it is said of.
 */
final class NormalStatement {
  private NormalStatement() {}

  static List<Denial> denials(Sentence sentence, Term statement, Relations relations) {
    List<Denial> denials = new ArrayList<>();
    List<List<Term>> parts = parts(sentence, statement);
    // "The upper lungs are clear" denies nothing.
    boolean narrowed =
        sentence.any(t -> t.isSite() && t.item() == statement.item() && t.end() < statement.end());
    for (Meaning finding : relations.deniedBy(statement)) {
      Term head = statement.as(finding, Status.DENIED);
      if (!head.has(Role.PLACED_FINDING)) {
        parts.forEach(part -> denials.add(denial(sentence, head, part)));
      } else if (!narrowed && isUnreserved(sentence, statement)) {
        denials.add(denial(sentence, head, List.of()));
      }
    }
    return denials;
  }

  /**
   * The items that a statement is said of: those of its clause that stand before it, or else those
   * after it. Each names a site.
   */
  static List<List<Term>> parts(Sentence sentence, Term statement) {
    if (!isUnreserved(sentence, statement)) {
      return List.of();
    }
    // Where the verb comes last, it is listed as a clause break, and follows its subject's clause.
    int clause = statement.clause() - (statement.has(Role.CLAUSE_BREAK) ? 1 : 0);
    List<Term> subject = sentence.select(t -> t.clause() == clause && t.end() <= statement.start());
    if (subject.stream().noneMatch(Term::isSite)) {
      subject = sentence.select(t -> t.item() == statement.item() && t.start() >= statement.end());
    }
    return subject.stream()
        .collect(Collectors.groupingBy(Term::item, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(item -> item.stream().anyMatch(Term::isSite))
        .toList();
  }

  /** "The lungs are clear except for a scar" is not, nor is "otherwise normal". */
  private static boolean isUnreserved(Sentence sentence, Term statement) {
    return statement.status() == Status.ASSERTED
        && !sentence.any(t -> t.has(Role.LIMIT) || (t.isFinding() && t.status() != Status.DENIED));
  }

  private static Denial denial(Sentence sentence, Term head, List<Term> part) {
    Set<String> sites =
        part.stream()
            .filter(term -> term.isContent() && !term.isDegree())
            .map(Term::key)
            .collect(Collectors.toSet());
    List<Term> words = new ArrayList<>(part);
    words.add(head);
    return new Denial(
        sentence, head, Set.of(head.key()), Set.of(), sites, sites, words, !part.isEmpty());
  }
}
