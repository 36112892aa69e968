package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds what a sentence says in other words: "cholelithiasis" is a stone in the gallbladder, and a
 * subdural hematoma is an intracranial hemorrhage. What is denied implies nothing.
 */
final class Implications {
  private Implications() {}

  /** Each implied term has the place and the status of the one that it follows from. */
  static List<Term> of(List<Term> terms, List<Term> label, Relations relations) {
    List<Term> all = new ArrayList<>(terms);
    // One implied term may be the condition of another, so this goes on until nothing is new.
    for (int known = 0; known < all.size(); ) {
      known = all.size();
      for (Term term : List.copyOf(all)) {
        for (Relations.Implication rule : relations.implicationsOf(term)) {
          if (term.status() != Status.DENIED
              && (rule.conditions().isEmpty()
                  || around(term, all, label).containsAll(rule.conditions()))) {
            rule.consequences().forEach(implied -> addIfNew(term.as(implied, term.status()), all));
          }
        }
      }
    }
    return List.copyOf(all.subList(terms.size(), all.size()));
  }

  private static void addIfNew(Term term, List<Term> all) {
    if (all.stream().noneMatch(t -> t.item() == term.item() && t.key().equals(term.key()))) {
      all.add(term);
    }
  }

  /** The keys of a term's item. One without a site of its own has those of its sentence. */
  private static Set<String> around(Term term, List<Term> all, List<Term> label) {
    Set<String> keys = new HashSet<>();
    boolean placed = all.stream().anyMatch(t -> t.item() == term.item() && t.isSite());
    for (Term other : all) {
      if (other.item() == term.item() || (!placed && other.isSite())) {
        keys.add(other.key());
      }
    }
    label.forEach(word -> keys.add(word.key()));
    return keys;
  }
}
