package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.dikte.reports.templates.Blanks;

/** Finds empty fields of a template, the placeholders of other systems, and an empty impression. */
final class UnfilledCheck implements Check {
  /**
   * Square brackets around anything but a reference such as [12]; {{x}}; &lt;x&gt;; a row of _, *
   * or ?.
   */
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "\\[(?!\\d[\\d, -]{0,20}]|sic])[^\\[\\]\\n]{0,80}+]"
              + "|\\{\\{[^{}\\n]{0,80}+}}|<<[^<>\\n]{0,80}+>>|_{3,}+|\\*{3,}+|\\?{3,}+"
              + "|<\\p{L}[\\p{L} /]{2,80}+>|\\b(?:TBD|TODO)\\b");

  /** A line of nothing but these is a rule, and such marks on both sides of words stress them. */
  private static final Pattern ORNAMENT =
      Pattern.compile(
          "(?m)^\\h*+[_*]{4,}+\\h*+$|(?<!\\*)\\*{3,}+ ?\\p{Lu}[\\p{Lu} ]{1,80}+\\*{3,}+");

  private final Messages messages;

  UnfilledCheck(Rules rules) {
    messages = rules.messages();
  }

  @Override
  public List<Warning> warnings(Reading report) {
    String text = report.text();
    List<Warning> warnings = new ArrayList<>();
    for (Blanks.Blank blank : Blanks.find(text)) {
      warnings.add(unfilled(text, blank.start(), blank.end()));
    }
    String plain = ORNAMENT.matcher(text).replaceAll(found -> " ".repeat(found.group().length()));
    PLACEHOLDER
        .matcher(plain)
        .results()
        .forEach(found -> warnings.add(unfilled(text, found.start(), found.end())));
    report.body().forEach(sentence -> warnings.addAll(unchosenSides(report, sentence)));
    report
        .impressionHeading()
        .filter(heading -> report.in(Section.IMPRESSION).isEmpty())
        .ifPresent(heading -> warnings.add(messages.warn(Message.EMPTY_IMPRESSION, heading)));
    return warnings;
  }

  /** "Left/right" before a finding, as a template offers it; but not in "left/right ratio". */
  private List<Warning> unchosenSides(Reading report, Sentence sentence) {
    List<Warning> warnings = new ArrayList<>();
    List<Term> terms = sentence.terms();
    for (int at = 0; at + 3 < terms.size(); at++) {
      List<Term> pair = List.of(terms.get(at), terms.get(at + 2));
      Term next = terms.get(at + 3);
      if (report.text().startsWith("/", terms.get(at + 1).start())
          && pair.stream().allMatch(term -> !term.isContent() && Side.of(List.of(term)).size() == 1)
          && Side.of(pair).size() == 2
          && (next.isSite() || next.isFinding())) {
        warnings.add(messages.warn(Message.UNFILLED_FIELD, report.cite(pair)));
      }
    }
    return warnings;
  }

  private Warning unfilled(String text, int start, int end) {
    return messages.warn(Message.UNFILLED_FIELD, Citation.of(text, start, end));
  }
}
