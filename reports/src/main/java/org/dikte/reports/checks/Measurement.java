package org.dikte.reports.checks;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.dikte.reports.checks.Phrases.Match;

/**
 * One number, or several joined as in "3 x 4", and their unit.
 *
 * @param unitMillimeters the length of the unit; 0 if it is no length, as "mg" is not
 */
record Measurement(
    Sentence sentence, Token first, Token last, List<BigDecimal> numbers, double unitMillimeters) {
  private static final int MOST_DIGITS = 12;

  /** The pack's units, and the words that join dimensions. */
  record Notation(Phrases<Double> units, Phrases<String> times, Phrases<String> otherQuantities) {}

  static List<Measurement> in(Sentence sentence, Notation notation) {
    List<Token> tokens = sentence.tokens();
    List<Measurement> measurements = new ArrayList<>();
    for (Match<Double> unit : notation.units().findIn(tokens)) {
      int at = unit.from() - 1;
      if (!isNumber(tokens, at) || isPartOfOtherUnit(tokens, unit, notation)) {
        continue;
      }
      List<BigDecimal> numbers = new ArrayList<>(List.of(value(tokens.get(at))));
      while (isNumber(tokens, at - 2) && notation.times().matchAt(tokens, at - 1) != null) {
        at -= 2;
        numbers.add(value(tokens.get(at)));
      }
      measurements.add(
          new Measurement(
              sentence, tokens.get(at), tokens.get(unit.to() - 1), numbers, unit.value()));
    }
    return measurements;
  }

  boolean isLength() {
    return unitMillimeters > 0;
  }

  BigDecimal largestMillimeters() {
    BigDecimal largest = numbers.stream().max(BigDecimal::compareTo).orElseThrow();
    return largest.multiply(BigDecimal.valueOf(unitMillimeters)).stripTrailingZeros();
  }

  /** The same for 12 mm, 1.2 cm and 12 cm. */
  String digits() {
    return largestMillimeters().unscaledValue().toString();
  }

  /** "cm/s", "mm Hg" and "cm²" are no lengths. */
  private static boolean isPartOfOtherUnit(List<Token> tokens, Match<?> unit, Notation notation) {
    return notation.otherQuantities().matchAt(tokens, unit.to()) != null;
  }

  private static boolean isNumber(List<Token> tokens, int at) {
    return at >= 0 && tokens.get(at).isNumber() && tokens.get(at).text().length() <= MOST_DIGITS;
  }

  private static BigDecimal value(Token number) {
    return new BigDecimal(number.text().replace(',', '.'));
  }
}
