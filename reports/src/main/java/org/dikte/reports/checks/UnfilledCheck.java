package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.dikte.reports.templates.Blanks;

/** Finds empty fields of a template, the placeholders of other systems, and an empty impression. */
final class UnfilledCheck implements Check {
  /** Square brackets around anything but a reference such as [12]; {{x}}; a row of _, * or ?. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "\\[(?!\\d[\\d, -]{0,20}]|sic])[^\\[\\]\\n]{0,80}+]"
              + "|\\{\\{[^{}\\n]{0,80}+}}|<<[^<>\\n]{0,80}+>>|_{3,}+|\\*{3,}+|\\?{3,}+");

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
    report
        .impressionHeading()
        .filter(heading -> report.in(Section.IMPRESSION).isEmpty())
        .ifPresent(heading -> warnings.add(messages.warn(Message.EMPTY_IMPRESSION, heading)));
    return warnings;
  }

  private Warning unfilled(String text, int start, int end) {
    return messages.warn(Message.UNFILLED_FIELD, Citation.of(text, start, end));
  }
}
