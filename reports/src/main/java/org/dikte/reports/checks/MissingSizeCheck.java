package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a unit whose number was never filled in: "measures XX cm", "... mm", "measures cm". */
final class MissingSizeCheck implements Check {
  /** Longer rows of marks are placeholders wherever they stand. */
  private static final Pattern STAND_IN =
      Pattern.compile("(?<![\\p{L}_?.])(?:[xX]{2,3}|_{1,2}|#{1,3}|\\?{1,2}|\\.{3,6}|…)\\h?$");

  private static final int LONGEST_STAND_IN = 7;

  private final Messages messages;
  private final Measurement.Notation notation;
  private final Phrases<String> measuring;

  MissingSizeCheck(Rules rules, Measurement.Notation notation) {
    messages = rules.messages();
    this.notation = notation;
    measuring = rules.files().phrases("before a size");
  }

  @Override
  public List<Warning> warnings(Reading report) {
    String text = report.text();
    Matcher standIn = STAND_IN.matcher(text).useTransparentBounds(true);
    List<Warning> warnings = new ArrayList<>();
    for (Sentence sentence : report.sentences()) {
      List<Token> tokens = sentence.tokens();
      for (Phrases.Match<Double> unit : notation.units().findIn(tokens)) {
        int start = tokens.get(unit.from()).start();
        int end = tokens.get(unit.to() - 1).end();
        if (standIn.region(Math.max(0, start - LONGEST_STAND_IN), start).find()) {
          warnings.add(
              messages.warn(Message.UNFILLED_FIELD, Citation.of(text, standIn.start(), end)));
        } else if (unit.from() > 0 && measuring.matchAt(tokens, unit.from() - 1) != null) {
          Token verb = tokens.get(unit.from() - 1);
          if (text.substring(verb.end(), start).isBlank()) {
            warnings.add(
                messages.warn(Message.UNFILLED_FIELD, Citation.of(text, verb.start(), end)));
          }
        }
      }
    }
    return warnings;
  }
}
