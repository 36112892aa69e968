package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds a size that its finding or organ cannot have, and a size whose unit is no length. */
final class SizeCheck implements Check {
  /** What no finding or organ outgrows, where the pack gives no range of its own. */
  private static final Rules.Range ANYTHING = new Rules.Range(0, 600);

  private final Rules rules;
  private final Messages messages;
  private final Measurement.Notation notation;

  SizeCheck(Rules rules, Measurement.Notation notation) {
    this.rules = rules;
    messages = rules.messages();
    this.notation = notation;
  }

  @Override
  public List<Warning> warnings(Reading report) {
    List<Warning> warnings = new ArrayList<>();
    for (Sentence sentence : report.body()) {
      for (Measurement size : Measurement.in(sentence, notation)) {
        subject(size).flatMap(thing -> judge(report, size, thing)).ifPresent(warnings::add);
      }
    }
    return warnings;
  }

  private Optional<Warning> judge(Reading report, Measurement size, Term thing) {
    Optional<Rules.Range> own = rules.rangeOf(thing);
    Rules.Range range = own.orElse(ANYTHING);
    double millimeters = size.largestMillimeters().doubleValue();
    Message message = null;
    if (!size.isLength()) {
      // An organ has a volume and a weight, but "3 x 4 ml" and a stone of 5 mg are misheard.
      boolean needsLength = size.numbers().size() > 1 || (own.isPresent() && thing.isFinding());
      message = needsLength ? Message.NO_LENGTH : null;
    } else if (millimeters > range.mostMillimeters()) {
      message = Message.TOO_LARGE;
    } else if (millimeters < range.leastMillimeters()) {
      message = Message.TOO_SMALL;
    }
    Citation cited = report.cite(size.first(), size.last());
    return Optional.ofNullable(message)
        .map(found -> messages.warn(found, cited, report.cite(List.of(thing))));
  }

  /**
   * What a measurement is of: the finding that it stands before ("5 mm renal stone"), or else the
   * thing that it follows ("the kidney measures 11 cm"). Empty where that is not plain.
   */
  private static Optional<Term> subject(Measurement size) {
    Sentence sentence = size.sentence();
    List<Term> clause = sentence.clauseOf(sentence.termOf(size.last()));
    if (clause.stream().anyMatch(term -> term.has(Role.DISTANCE))) {
      return Optional.empty();
    }
    Term modified = null;
    boolean modifies = false;
    List<Term> after = clause.stream().filter(t -> t.start() >= size.last().end()).toList();
    for (Term term : after) {
      if (term.has(Role.PREPOSITION) || term.has(Role.OR) || term.has(Role.AND)) {
        break;
      }
      modifies |= term.isContent();
      modified = term.isFinding() && modified == null ? term : modified;
    }
    if (modifies || after.stream().anyMatch(Term::isFinding)) {
      return Optional.ofNullable(modified);
    }
    return before(clause.stream().filter(t -> t.end() <= size.first().start()).toList());
  }

  /** The only finding among the terms; or, if there is none, the site that they end with. */
  private static Optional<Term> before(List<Term> terms) {
    List<Term> findings = terms.stream().filter(Term::isFinding).toList();
    List<Term> content = terms.stream().filter(Term::isContent).toList();
    if (!findings.isEmpty()) {
      return findings.size() == 1 ? Optional.of(findings.get(0)) : Optional.empty();
    }
    // The "renal cortex" is the cortex, but so is the "cortex of the kidney".
    boolean compound = terms.stream().noneMatch(term -> term.has(Role.PREPOSITION));
    boolean onlySites =
        content.stream().allMatch(Term::isSite) && (content.size() == 1 || compound);
    return onlySites ? content.stream().reduce((first, last) -> last) : Optional.empty();
  }
}
