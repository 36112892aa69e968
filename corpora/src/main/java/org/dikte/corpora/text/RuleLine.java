package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;

/**
 * A line of a pack, taken apart: {@code written = spoken | variant *0.2 ; context}, or a list of
 * written forms with commas, which are spoken as they read. {@code docs/formatting.md} has the
 * syntax.
 *
 * @param pairs those that hold in the direction asked for
 */
record RuleLine(List<Pair> pairs, List<String> contexts) {
  /** The section whose entries are spoken letter by letter. */
  static final String ACRONYMS = "acronym";

  static final String FORM = "write a rule as \"written = spoken\", with a space on each side of =";

  /**
   * Two forms of one phrase.
   *
   * @param exactCase whether a written word with a capital matches only as it is spelled
   */
  record Pair(String written, String spoken, double chance, boolean exactCase) {}

  static RuleLine parse(Sections.Line line, String section, Direction direction, LanguagePack pack)
      throws InputException {
    List<String> clauses = Sections.split(line.text(), " ; ");
    String rule = clauses.get(0);
    int sign = signIndex(rule.replace('\t', ' '));
    List<Pair> pairs = new ArrayList<>();
    if (sign < 0) {
      if (rule.indexOf('=') >= 0
          || rule.indexOf('\t') >= 0
          || (rule.indexOf(';') > 0 && rule.indexOf(',') < 0)
          || rule.contains("->")
          || rule.contains("→")) {
        throw line.error(FORM);
      }
      for (String entry : Sections.split(rule, ",")) {
        pairs.add(new Pair(entry, reading(entry, section.equals(ACRONYMS), pack), 0, false));
      }
    } else if (rule.charAt(sign) != (direction == Direction.TO_SPEECH ? '<' : '>')) {
      String written = rule.substring(0, sign).strip();
      List<String> forms = Sections.split(rule.substring(sign + 1).replace('\t', ' '), " | ");
      for (int i = 0; i < forms.size(); i++) {
        int star = forms.get(i).lastIndexOf(" *");
        String spoken = pack.fold(star < 0 ? forms.get(i) : forms.get(i).substring(0, star));
        double chance = star < 0 ? 0 : chance(line, forms.get(i).substring(star + 2));
        if (direction == Direction.TO_WRITING) {
          pairs.add(new Pair(written, spoken, 0, false));
        } else if (i == 0 || chance > 0) {
          pairs.add(new Pair(written, spoken, chance, rule.charAt(sign) == '>'));
        }
      }
    }
    return new RuleLine(pairs, clauses.subList(1, clauses.size()));
  }

  /** Whether a line is a rule that only turns writing into speech. */
  static boolean isOnlySpoken(Sections.Line line) {
    int sign = signIndex(line.text());
    return sign >= 0 && line.text().charAt(sign) == '>';
  }

  /** How a written form is spoken when the pack does not say. Slots stay as they are. */
  private static String reading(String written, boolean spelled, LanguagePack pack) {
    if (spelled) {
      StringBuilder letters = new StringBuilder();
      for (char letter : pack.fold(written).toCharArray()) {
        if (Character.isLetter(letter)) {
          letters.append(letter).append(' ');
        }
      }
      return letters.toString();
    }
    char[] spoken = pack.fold(written).toCharArray();
    boolean inSlot = false;
    for (int i = 0; i < spoken.length; i++) {
      inSlot = spoken[i] == '<' || (inSlot && spoken[i] != '>');
      if (spoken[i] == '-' && !inSlot) {
        spoken[i] = ' ';
      }
    }
    return new String(spoken);
  }

  private static int signIndex(String rule) {
    for (int at = rule.indexOf(' '); at >= 0; at = rule.indexOf(' ', at + 1)) {
      if (rule.startsWith(" ", at + 2) && "=<>".indexOf(rule.charAt(at + 1)) >= 0) {
        return at + 1;
      }
    }
    return -1;
  }

  private static double chance(Sections.Line line, String text) throws InputException {
    String digits = text.startsWith("0.") ? text.substring(2) : "";
    if (!Rule.Range.isNumber(digits)) {
      throw line.error("\"*" + text + "\" is no chance; write one below 1, such as *0.2");
    }
    return Integer.parseInt(digits) / Math.pow(10, digits.length());
  }
}
