package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dikte.reports.checks.Relations.Range;
import org.jspecify.annotations.Nullable;

/** Finds a size that its finding or organ cannot have, and a size whose unit is no length. */
final class SizeCheck implements Check {
  /** What no finding or organ outgrows, where the pack gives no range of its own. */
  private static final double LARGEST_MILLIMETERS = 600;

  private static final double FARTHEST_MILLIMETERS = 2000;

  private final Relations relations;
  private final Messages messages;
  private final Measurement.Notation notation;

  /** How a measurement bears on the thing that it stands with. */
  private enum Bearing {
    /** It is the thing's size. */
    WHOLE,
    /** It is a thickness, or the size of something in the thing, and may be ever so small. */
    PART,
    DISTANCE
  }

  private record Subject(Term thing, Bearing bearing) {}

  SizeCheck(Rules rules, Measurement.Notation notation) {
    relations = rules.relations();
    messages = rules.messages();
    this.notation = notation;
  }

  @Override
  public List<Warning> warnings(Reading report) {
    List<Warning> warnings = new ArrayList<>();
    for (Sentence sentence : report.body()) {
      for (Measurement size : Measurement.in(sentence, notation)) {
        Subject subject = subject(size).orElse(null);
        Message message = subject == null ? null : judge(size, subject);
        if (subject != null && message != null) {
          Citation cited = report.cite(size.first(), size.last());
          warnings.add(messages.warn(message, cited, report.cite(List.of(subject.thing))));
        }
      }
    }
    return warnings;
  }

  private @Nullable Message judge(Measurement size, Subject subject) {
    double millimeters = size.largestMillimeters().doubleValue();
    if (subject.bearing == Bearing.DISTANCE) {
      return millimeters > FARTHEST_MILLIMETERS ? Message.TOO_LARGE : null;
    }
    Set<String> said = size.sentence().said();
    boolean alone = Measurement.in(size.sentence(), notation).size() == 1;
    List<Range> ranges =
        relations.rangesOf(subject.thing).stream()
            .filter(r -> r.conditions().isEmpty() || (alone && said.containsAll(r.conditions())))
            .toList();
    if (!size.isLength()) {
      // An organ has a volume and a weight, but "3 x 4 ml" and a stone of 5 mg are misheard.
      boolean solid =
          subject.thing.isFinding() && ranges.stream().anyMatch(r -> r.conditions().isEmpty());
      return size.numbers().size() > 1 || solid ? Message.NO_LENGTH : null;
    }
    if (millimeters > LARGEST_MILLIMETERS
        || ranges.stream().anyMatch(range -> millimeters > range.mostMillimeters())) {
      return Message.TOO_LARGE;
    }
    boolean small = ranges.stream().anyMatch(range -> millimeters < range.leastMillimeters());
    return small && subject.bearing == Bearing.WHOLE ? Message.TOO_SMALL : null;
  }

  /**
   * What a measurement is of: the finding that it stands before ("5 mm renal stone"), or else the
   * thing that it follows ("the kidney measures 11 cm"). Empty where that is not plain.
   */
  private Optional<Subject> subject(Measurement size) {
    Sentence sentence = size.sentence();
    List<Term> clause = sentence.clauseOf(sentence.termOf(size.last()));
    if (clause.stream().anyMatch(term -> term.has(Role.DISTANCE))) {
      return clause.stream()
          .filter(Term::isFinding)
          .findFirst()
          .map(thing -> new Subject(thing, Bearing.DISTANCE));
    }
    List<Term> before = clause.stream().filter(t -> t.end() <= size.first().start()).toList();
    List<Term> after = clause.stream().filter(t -> t.start() >= size.last().end()).toList();
    // With nothing before it, it is also of what a preposition leads to: "4 mm of midline shift".
    boolean leads =
        before.stream().noneMatch(SizeCheck::isTelling)
            && !after.isEmpty()
            && after.get(0).has(Role.PREPOSITION);
    List<Term> modified =
        after.stream()
            .skip(leads ? 1 : 0)
            .takeWhile(t -> !t.has(Role.PREPOSITION) && !t.has(Role.OR) && !t.has(Role.AND))
            .filter(SizeCheck::isTelling)
            .toList();
    Bearing bearing =
        clause.stream().anyMatch(t -> t.has(Role.THICKNESS)) ? Bearing.PART : Bearing.WHOLE;
    if (!modified.isEmpty() || after.stream().anyMatch(Term::isFinding)) {
      return modified.stream()
          .filter(Term::isFinding)
          .findFirst()
          .map(thing -> new Subject(thing, bearing));
    }
    return among(before, bearing);
  }

  /** The only finding among the terms; or, if there is none, the last site. */
  private Optional<Subject> among(List<Term> terms, Bearing bearing) {
    List<Term> findings = terms.stream().filter(Term::isFinding).toList();
    if (!findings.isEmpty()) {
      return findings.size() == 1
          ? Optional.of(new Subject(findings.get(0), bearing))
          : Optional.empty();
    }
    List<Term> content = terms.stream().filter(SizeCheck::isTelling).toList();
    // The "renal cortex" is the cortex, but so is the "cortex of the kidney".
    boolean compound = terms.stream().noneMatch(term -> term.has(Role.PREPOSITION));
    boolean onlySites =
        content.stream().allMatch(Term::isSite) && (content.size() == 1 || compound);
    return content.stream()
        .filter(Term::isSite)
        .reduce((first, last) -> last)
        .filter(site -> onlySites || (compound && !relations.rangesOf(site).isEmpty()))
        .map(site -> new Subject(site, onlySites ? bearing : Bearing.PART));
  }

  private static boolean isTelling(Term term) {
    return term.isContent() && !term.isDegree() && !term.has(Role.THICKNESS);
  }
}
