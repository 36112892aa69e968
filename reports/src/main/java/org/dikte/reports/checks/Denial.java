package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One item of a denied list, such as "pneumothorax" in "no large effusion or pneumothorax".
 *
 * @param head the finding; or the item's last word, if the pack knows no finding in it
 * @param keys all that a sentence must say to contradict it, sites and thresholds aside
 * @param thresholds such as "large", of this item or of an earlier one
 * @param ownSites the sites that the item itself names
 * @param sites where it is denied: its own sites, or else those of its clause
 * @param words the item and its cue
 * @param ofNormalPart whether it only follows from a part being called normal
 */
record Denial(
    Sentence sentence,
    Term head,
    Set<String> keys,
    Set<String> thresholds,
    Set<String> ownSites,
    Set<String> sites,
    List<Term> words,
    boolean ofNormalPart) {

  static List<Denial> in(Sentence sentence, Rules rules) {
    List<Denial> denials = new ArrayList<>();
    Set<Integer> items = new HashSet<>();
    for (Term term : sentence.select(Term::isContent)) {
      if (term.has(Role.NORMAL_STATEMENT) && term.status() != Status.DENIED) {
        denials.addAll(NormalStatement.denials(sentence, term, rules.relations()));
      } else if (term.status() == Status.DENIED && items.add(term.item())) {
        List<Term> item =
            sentence.select(t -> t.item() == term.item() && t.status() == Status.DENIED);
        Term head = head(item);
        if (head != null) {
          denials.add(of(sentence, item, head));
        }
      }
    }
    return denials;
  }

  /** An item of sites alone denies nothing, nor does a lone adjective: "no acute or old tear". */
  private static @Nullable Term head(List<Term> item) {
    Term other = null;
    Term degree = null;
    for (Term term : item) {
      if (term.isFinding()) {
        return term;
      }
      if (term.isContent() && !term.isSite() && !term.isLimit()) {
        degree = term.isDegree() ? term : degree;
        other = term.isDegree() ? other : term;
      }
    }
    boolean alone = item.stream().filter(term -> !term.isDenialCue()).count() == 1;
    return other != null || alone ? other : degree;
  }

  private static Denial of(Sentence sentence, List<Term> item, Term head) {
    Predicate<Term> inItem = item::contains;
    Predicate<Term> inClause = term -> term.clause() == head.clause();
    // A limit narrows what follows it; one that ends the sentence, as "elsewhere" does, narrows
    // all.
    Term last = sentence.terms().get(sentence.terms().size() - 1);
    Predicate<Term> inForce = inClause.and(t -> t.item() <= head.item() || t.equals(last));
    Set<String> keys = sentence.keys(inItem.and(t -> !t.isSite() && !t.has(Role.THRESHOLD)));
    keys.add(head.key());
    keys.addAll(sentence.keys(inForce.and(term -> term.has(Role.LIMIT))));
    Set<String> ownSites = sentence.keys(inItem.and(Term::isSite));
    boolean placed = !ownSites.isEmpty() || head.has(Role.PLACED_FINDING);
    Set<String> around = sentence.keys(inClause.and(Term::isSite));
    if (around.isEmpty()) {
      sentence.label().stream().filter(Term::isSite).forEach(site -> around.add(site.key()));
    }
    return new Denial(
        sentence,
        head,
        keys,
        sentence.keys(inForce.and(term -> term.has(Role.THRESHOLD))),
        ownSites,
        placed ? ownSites : around,
        sentence.select(
            inItem.or(inClause.and(t -> t.isDenialCue() && t.status() == Status.DENIED))),
        false);
  }

  /** Whether a mention of the head is about the same thing, in the same place and on that side. */
  boolean covers(Sentence other, Term mention) {
    if (isOneSided() && !other.sidesOf(mention).containsAll(sides())) {
      return false;
    }
    if (ofNormalPart) {
      List<Term> item = other.meant(term -> term.item() == mention.item());
      return item.stream().map(Term::key).toList().containsAll(ownSites);
    }
    Set<String> otherSites = other.sites();
    // A word that the pack does not know may be the name of another place.
    boolean placeless =
        otherSites.isEmpty()
            && head.isFinding()
            && other.itemOf(mention).stream()
                .allMatch(
                    term -> !term.isContent() || term.isDegree() || keys.contains(term.key()));
    boolean there = sites.isEmpty() || (otherSites.containsAll(ownSites) && sharesSite(other));
    return other.said().containsAll(keys) && (placeless || there);
  }

  /** Whether a sentence names the size from which on the thing is denied, if there is one. */
  boolean isReachedBy(Sentence other) {
    return other.said().containsAll(thresholds);
  }

  /** Whether this denies at least what another does, in so many words. */
  boolean implies(Denial other) {
    return other.keys.containsAll(keys)
        && (!ofNormalPart || other.sites.containsAll(sites))
        && (sites.isEmpty() || other.sites.isEmpty() || !Collections.disjoint(sites, other.sites))
        && (!isOneSided() || other.sides().isEmpty() || sides().equals(other.sides()));
  }

  boolean sharesSite(Sentence other) {
    return !Collections.disjoint(sites, other.sites());
  }

  boolean isOneSided() {
    return sides().size() == 1;
  }

  private Set<Side> sides() {
    Set<Side> own = Side.of(ofNormalPart ? words : sentence.clauseOf(head));
    own = own.isEmpty() && ofNormalPart ? Side.of(sentence.terms()) : own;
    return own.isEmpty() ? sentence.standingSides() : own;
  }
}
