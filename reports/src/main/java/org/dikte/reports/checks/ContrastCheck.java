package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds a finding that the impression puts at another level or lobe than every mention in the
 * findings does, or to which the two give opposite qualities, such as "increased" and "decreased".
 */
final class ContrastCheck implements Check {
  private final Relations relations;
  private final Messages messages;

  ContrastCheck(Rules rules) {
    relations = rules.relations();
    messages = rules.messages();
  }

  @Override
  public List<Warning> warnings(Reading report) {
    Index<Sentence> mentions = new Index<>();
    // The findings may describe a place in other words than the impression has for it.
    Set<String> described = new HashSet<>();
    for (Sentence sentence : report.in(Section.FINDINGS)) {
      if (!sentence.any(
          t -> t.has(Role.NORMAL_STATEMENT) || t.isDenialCue() || t.has(Role.SLIGHT))) {
        described.addAll(sentence.sites());
      }
      sentence.meant(term -> term.isFinding() && term.status() != Status.DENIED).stream()
          .map(relations::kindOf)
          .distinct()
          .forEach(kind -> mentions.add(kind, sentence));
    }
    List<Warning> warnings = new ArrayList<>();
    for (Sentence sentence : report.in(Section.IMPRESSION)) {
      for (Term word :
          sentence.select(t -> t.status().isPresent() && !described.contains(t.key()))) {
        Relations.Contrast contrast = relations.contrastOf(word).orElse(null);
        List<Term> findings = sentence.select(t -> t.item() == word.item() && t.isFinding());
        if (contrast == null || findings.size() != 1 || members(sentence, contrast).size() > 1) {
          continue;
        }
        List<Sentence> sources = mentions.get(relations.kindOf(findings.get(0)));
        if (!sources.isEmpty() && sources.stream().allMatch(s -> differs(s, word, contrast))) {
          Citation other = report.cite(members(sources.get(0), contrast));
          Citation own = report.cite(List.of(word, findings.get(0)));
          warnings.add(messages.warn(contrast.message(), other, own));
        }
      }
    }
    return warnings;
  }

  private static boolean differs(Sentence source, Term word, Relations.Contrast contrast) {
    return members(source, contrast).size() == 1 && !source.said().contains(word.key());
  }

  /** The terms of a contrast in a sentence, or else in its label. */
  private static List<Term> members(Sentence sentence, Relations.Contrast contrast) {
    Predicate<Term> member = t -> t.status() != Status.DENIED && contrast.keys().contains(t.key());
    List<Term> own = sentence.select(member);
    return own.isEmpty() ? sentence.label().stream().filter(member).toList() : own;
  }
}
