package org.dikte.reports.templates;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The fields of a draft that are still empty. Each stands in the text as {@code ⟦Name⟧}, or as
 * {@code ⟦Name*⟧} if it is required. Nobody types or dictates these brackets, so the text alone
 * says what is unfilled, and a report's own square brackets are safe.
 */
public final class Blanks {
  static final int MAX_NAME_LENGTH = 60;

  private static final Pattern BLANK =
      Pattern.compile("⟦([^⟦⟧\\n]{0," + MAX_NAME_LENGTH + "}?)(\\*?)⟧");

  /** Marks that follow a word without a space. */
  private static final String CLOSING_MARKS = ".,;:)?!";

  /** An empty field, and where it stands. */
  public record Blank(String name, int start, int end, boolean required) {}

  private Blanks() {}

  public static List<Blank> find(String text) {
    return BLANK
        .matcher(text)
        .results()
        .map(at -> new Blank(at.group(1), at.start(), at.end(), !at.group(2).isEmpty()))
        .toList();
  }

  /** The text without its blanks, their spaces, and the lines that held nothing else. */
  public static String removed(String text) {
    StringBuilder kept = new StringBuilder();
    for (String line : text.split("\n", -1)) {
      Matcher blanks = BLANK.matcher(line);
      if (!blanks.find()) {
        kept.append(line).append('\n');
      } else if (!blanks.replaceAll("").isBlank()) {
        kept.append(removedFromLine(line)).append('\n');
      }
    }
    return kept.substring(0, Math.max(0, kept.length() - 1));
  }

  static String write(String name, boolean required) {
    // A name that ends in a star would read as required.
    return "⟦" + name.replaceAll("[⟦⟧*]", "") + (required ? "*" : "") + "⟧";
  }

  private static String removedFromLine(String line) {
    String[] parts = BLANK.split(line, -1);
    StringBuilder kept = new StringBuilder(parts[0]);
    for (int i = 1; i < parts.length; i++) {
      String part = kept.isEmpty() ? parts[i].stripLeading() : parts[i];
      boolean needsNoSpace =
          !part.isEmpty() && (part.charAt(0) == ' ' || CLOSING_MARKS.indexOf(part.charAt(0)) >= 0);
      if (needsNoSpace && !kept.isEmpty() && kept.charAt(kept.length() - 1) == ' ') {
        kept.setLength(kept.length() - 1);
      }
      kept.append(part);
    }
    return kept.toString().stripTrailing();
  }
}
