package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A sentence, read. Its length is bounded, so work on one sentence takes constant time.
 *
 * @param number its place in the report, from 0
 * @param paragraph the same for the sentences of one line under one heading
 * @param implied what its terms say in other words
 * @param label the terms of the label that it stands under, such as "Left kidney:"
 */
record Sentence(
    int number,
    int paragraph,
    Section section,
    List<Token> tokens,
    List<Term> terms,
    List<Term> implied,
    List<Term> label) {
  Sentence in(Section other) {
    return new Sentence(number, paragraph, other, tokens, terms, implied, label);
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

  /** The content terms that pass a test, among its own and then the implied ones. */
  List<Term> meant(Predicate<Term> test) {
    return Stream.concat(terms.stream(), implied.stream())
        .filter(Term::isContent)
        .filter(test)
        .toList();
  }

  /** The keys of all that it or its label speaks of and does not deny, in whatever words. */
  Set<String> said() {
    Set<String> keys = sites();
    meant(term -> term.status() != Status.DENIED).forEach(term -> keys.add(term.key()));
    return keys;
  }

  /** The keys of the sites that it names or implies, and of those of its label. */
  Set<String> sites() {
    Set<String> keys = new HashSet<>();
    meant(Term::isSite).forEach(site -> keys.add(site.key()));
    label.stream().filter(Term::isSite).forEach(site -> keys.add(site.key()));
    return keys;
  }

  /** Its words for a side, or else those of its label. */
  List<Term> sideWords() {
    List<Term> own = select(Side::isAnyNamedBy);
    return own.isEmpty() ? label.stream().filter(Side::isAnyNamedBy).toList() : own;
  }

  /** The sides of its label, and any that stands by itself, as in "On the left, ...". */
  Set<Side> standingSides() {
    List<Term> alone =
        select(t -> Side.isAnyNamedBy(t) && itemOf(t).stream().noneMatch(Term::isContent));
    return Side.of(alone.isEmpty() ? label : alone);
  }

  List<Term> clauseOf(Term member) {
    return select(term -> term.clause() == member.clause());
  }

  List<Term> itemOf(Term member) {
    return select(term -> term.item() == member.item());
  }

  /** The sides of a term's own item, or else of its clause, or else of the sentence or label. */
  Set<Side> sidesOf(Term member) {
    Set<Side> sides = Side.of(itemOf(member));
    sides = sides.isEmpty() ? Side.of(clauseOf(member)) : sides;
    return sides.isEmpty() ? Side.of(sideWords()) : sides;
  }

  /** The term that a token is part of. */
  Term termOf(Token token) {
    return select(term -> term.end() >= token.end()).get(0);
  }
}
