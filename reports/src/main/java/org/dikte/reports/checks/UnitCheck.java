package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * Finds a size in the impression that has the digits of one in the findings, but is ten or more
 * times larger or smaller: 5 cm for 5 mm, or 12 cm for 1.2 cm.
 */
final class UnitCheck implements Check {
  private final Relations relations;
  private final Messages messages;
  private final Measurement.Notation notation;

  UnitCheck(Rules rules, Measurement.Notation notation) {
    relations = rules.relations();
    messages = rules.messages();
    this.notation = notation;
  }

  @Override
  public List<Warning> warnings(Reading report) {
    Index<Measurement> findings = new Index<>();
    List<Warning> warnings = new ArrayList<>();
    for (Section section : List.of(Section.FINDINGS, Section.IMPRESSION)) {
      for (Measurement size : lengths(report, section)) {
        findings.get(digits(size)).stream()
            .filter(other -> section == Section.IMPRESSION || repeats(size, other))
            .filter(other -> fit(size, other) > 0)
            .max(Comparator.comparingDouble(other -> fit(size, other)))
            .filter(source -> !agree(size, source))
            .ifPresent(source -> warnings.add(warning(report, source, size)));
        if (section == Section.FINDINGS) {
          size.millimeters().forEach(each -> findings.add(Measurement.digits(each), size));
        }
      }
    }
    return warnings;
  }

  private Warning warning(Reading report, Measurement source, Measurement size) {
    return messages.warn(
        Message.SIZES_DIFFER,
        report.cite(source.first(), source.last()),
        report.cite(size.first(), size.last()));
  }

  /** Within the findings, a size is repeated only with the same numbers, side and words. */
  private static boolean repeats(Measurement size, Measurement earlier) {
    Sentence sentence = size.sentence();
    return sentence.number() != earlier.sentence().number()
        && size.numbers().equals(earlier.numbers())
        && sentence.any(Term::isFinding)
        && Side.of(earlier.sentence().terms()).containsAll(Side.of(sentence.terms()))
        && earlier.sentence().keys(term -> true).containsAll(sentence.keys(t -> !t.isDegree()));
  }

  /**
   * How surely two sizes are of one thing: by the words around them, and by numbers too particular
   * to recur by chance. Between equals, the one that agrees is taken.
   */
  private double fit(Measurement size, Measurement other) {
    Set<String> shared = size.sentence().keys(term -> !term.isDegree());
    boolean saysNothingElse = shared.isEmpty();
    shared.retainAll(other.sentence().said());
    boolean particular =
        saysNothingElse
            || digits(size).length() > 1
            || size.numbers().size() > 1
            || mayBeOneFinding(size.sentence(), other.sentence());
    double fit =
        shared.size() + (particular && other.numbers().containsAll(size.numbers()) ? 1 : 0);
    return agree(size, other) ? 2 * fit + 0.5 : fit;
  }

  private boolean mayBeOneFinding(Sentence one, Sentence other) {
    List<String> kinds = one.meant(Term::isFinding).stream().map(relations::kindOf).toList();
    List<String> others = other.meant(Term::isFinding).stream().map(relations::kindOf).toList();
    return !others.isEmpty() && (kinds.isEmpty() || !Collections.disjoint(kinds, others));
  }

  private static boolean agree(Measurement size, Measurement other) {
    return other.millimeters().contains(size.largestMillimeters());
  }

  private static String digits(Measurement size) {
    return Measurement.digits(size.largestMillimeters());
  }

  private List<Measurement> lengths(Reading report, Section section) {
    return report.in(section).stream()
        .flatMap(sentence -> Measurement.in(sentence, notation).stream())
        .filter(Measurement::isLength)
        .toList();
  }
}
