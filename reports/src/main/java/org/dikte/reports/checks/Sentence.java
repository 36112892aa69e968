package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A sentence, read. Its length is bounded, so work on one sentence takes constant time.
 *
 * @param number its place in the report, from 0
 * @param paragraph the same for the sentences of one line under one heading
 */
record Sentence(int number, int paragraph, Section section, List<Token> tokens, List<Term> terms) {
  Sentence in(Section other) {
    return new Sentence(number, paragraph, other, tokens, terms);
  }

  boolean has(Role role) {
    return any(term -> term.has(role));
  }

  boolean any(Predicate<Term> test) {
    for (Term term : terms) {
      if (test.test(term)) {
        return true;
      }
    }
    return false;
  }

  List<Term> select(Predicate<Term> test) {
    List<Term> selected = new ArrayList<>();
    for (Term term : terms) {
      if (test.test(term)) {
        selected.add(term);
      }
    }
    return selected;
  }

  /** The keys of the content terms that pass a test. */
  Set<String> keys(Predicate<Term> test) {
    Set<String> keys = new HashSet<>();
    for (Term term : terms) {
      if (term.isContent() && test.test(term)) {
        keys.add(term.key());
      }
    }
    return keys;
  }

  List<Term> clauseOf(Term member) {
    return select(term -> term.clause() == member.clause());
  }

  List<Term> itemOf(Term member) {
    return select(term -> term.item() == member.item());
  }

  /** The sides of a term's own item, or else of its clause, or else of the sentence. */
  Set<Side> sidesOf(Term member) {
    Set<Side> sides = Side.of(itemOf(member));
    sides = sides.isEmpty() ? Side.of(clauseOf(member)) : sides;
    return sides.isEmpty() ? Side.of(terms) : sides;
  }

  /** The term that a token is part of. */
  Term termOf(Token token) {
    return select(term -> term.end() >= token.end()).get(0);
  }
}
