package org.dikte.reports.checks;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.dikte.reports.checks.Phrases.Match;
import org.jspecify.annotations.Nullable;

/**
 * One number, or several joined as in "3 x 4", and their unit.
 *
 * @param unitMillimeters the length of the unit; 0 if it is no length, as "mg" is not
 */
record Measurement(
    Sentence sentence, Token first, Token last, List<BigDecimal> numbers, double unitMillimeters) {
  private static final int MOST_DIGITS = 12;

  /** The pack's units, the words that join dimensions, and those for small whole numbers. */
  record Notation(
      Phrases<Double> units,
      Phrases<String> times,
      Phrases<String> otherQuantities,
      Phrases<Double> numbers,
      Phrases<String> insideNumbers) {
    static Notation of(RuleFiles files) throws InputException {
      return new Notation(
          files.amounts("units"),
          files.phrases("times"),
          files.phrases("after other units"),
          files.amounts("numbers"),
          files.phrases("inside numbers"));
    }

    /** The number at a token, if it is one, and not just the end of "two point five". */
    @Nullable BigDecimal numberAt(List<Token> tokens, int at) {
      if (at < 0) {
        return null;
      }
      Token token = tokens.get(at);
      if (token.isNumber()) {
        return token.text().length() > MOST_DIGITS
            ? null
            : new BigDecimal(token.text().replace(',', '.'));
      }
      Match<Double> word = numbers.matchAt(tokens, at);
      boolean continues =
          at > 0
              && (numbers.matchAt(tokens, at - 1) != null
                  || insideNumbers.matchAt(tokens, at - 1) != null);
      return word == null || continues
          ? null
          : BigDecimal.valueOf(word.value()).stripTrailingZeros();
    }
  }

  static List<Measurement> in(Sentence sentence, Notation notation) {
    List<Token> tokens = sentence.tokens();
    List<Measurement> measurements = new ArrayList<>();
    for (Match<Double> unit : notation.units().findIn(tokens)) {
      int at = unit.from() - 1;
      BigDecimal number = notation.numberAt(tokens, at);
      if (number == null || isPartOfOtherUnit(tokens, unit, notation)) {
        continue;
      }
      List<BigDecimal> numbers = new ArrayList<>(List.of(number));
      while ((number = notation.numberAt(tokens, at - 2)) != null
          && notation.times().matchAt(tokens, at - 1) != null) {
        at -= 2;
        numbers.add(number);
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

  /** Each dimension, without trailing zeros, so that equal lengths are equal numbers. */
  List<BigDecimal> millimeters() {
    BigDecimal unit = BigDecimal.valueOf(unitMillimeters);
    return numbers.stream().map(number -> number.multiply(unit).stripTrailingZeros()).toList();
  }

  BigDecimal largestMillimeters() {
    return Collections.max(millimeters());
  }

  /** The same for 12 mm, 1.2 cm and 12 cm. */
  static String digits(BigDecimal millimeters) {
    return millimeters.unscaledValue().toString();
  }

  /** "cm/s", "mm Hg" and "cm²" are no lengths. */
  private static boolean isPartOfOtherUnit(List<Token> tokens, Match<?> unit, Notation notation) {
    return notation.otherQuantities().matchAt(tokens, unit.to()) != null;
  }
}
