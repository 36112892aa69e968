package org.dikte.corpora.archive;

import java.util.List;
import java.util.regex.Pattern;

/** Joins the lines that a printer or an HL7 interface broke at a margin. */
final class HardWraps {
  private static final int MIN_MARGIN = 40;
  private static final int MAX_MARGIN = 135;

  /** A list item or a heading, which the author put on a new line. */
  private static final Pattern OWN_LINE =
      Pattern.compile(
          "[-*•▪●◦·]\\h|•|\\(?\\d{1,2}[.)]\\h|\\p{Lu}[\\p{L}\\d/&()#-]*+(?: [\\p{L}\\d/&()#-]++){0,4}:(?:\\h|$)");

  private static final Pattern FINISHED = Pattern.compile("[.:!?\\]]$");
  private static final Pattern BROKEN_AT_HYPHEN = Pattern.compile("[\\p{L}\\d]-$");

  private HardWraps() {}

  static String undo(String text) {
    List<String> lines = text.lines().map(String::stripTrailing).toList();
    int margin = margin(lines);
    StringBuilder joined = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      String previous = i == 0 ? "" : lines.get(i - 1);
      if (continuesSentence(previous, line) || isWrapped(previous, line, margin)) {
        joined.append(BROKEN_AT_HYPHEN.matcher(previous).find() ? "" : " ").append(line.strip());
      } else {
        joined.append('\n').append(line);
      }
    }
    return joined.toString();
  }

  /** The longest line's length, if a sentence is broken at that margin; otherwise no margin. */
  private static int margin(List<String> lines) {
    int longest = lines.stream().mapToInt(String::length).max().orElse(0);
    for (int i = 1; i < lines.size() && longest >= MIN_MARGIN && longest <= MAX_MARGIN; i++) {
      String previous = lines.get(i - 1);
      boolean inCapitals = previous.chars().noneMatch(Character::isLowerCase);
      boolean broken =
          continuesSentence(previous, lines.get(i))
              || (inCapitals && !FINISHED.matcher(previous).find());
      if (broken && isWrapped(previous, lines.get(i), longest)) {
        return longest;
      }
    }
    return Integer.MAX_VALUE;
  }

  private static boolean continuesSentence(String previous, String line) {
    String next = line.strip();
    return previous.length() >= MIN_MARGIN
        && !next.isEmpty()
        && (Character.isLowerCase(next.charAt(0)) || Character.isDigit(next.charAt(0)))
        && !OWN_LINE.matcher(next).lookingAt()
        && !FINISHED.matcher(previous).find();
  }

  /** Whether the line's first word would not have fitted on the line before. */
  private static boolean isWrapped(String previous, String line, int margin) {
    String next = line.strip();
    int firstWord = (next + " ").indexOf(' ');
    return !previous.isEmpty()
        && firstWord > 0
        && previous.length() + 1 + firstWord > margin
        && !OWN_LINE.matcher(next).lookingAt();
  }
}
