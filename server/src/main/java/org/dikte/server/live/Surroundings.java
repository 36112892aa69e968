package org.dikte.server.live;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.corpora.text.Token;
import org.dikte.corpora.text.Verbalizer;

/**
 * The text on both sides of the cursor.
 *
 * @param lead words that would dictate the end of {@code before}. Formatted in front of new speech,
 *     they put the formatter in the right state: in a sentence or after one, at an item of a list.
 */
record Surroundings(String before, String after, List<Token> lead) {
  private static final int LEAD_CHARACTERS = 60;
  private static final Pattern ITEM = Pattern.compile("(?m)^ *(\\d{1,2})[.)] ");
  private static final Pattern NEW_SECTION = Pattern.compile("(?m)^\\p{Lu}[\\p{Lu} ]{2,40}:");

  /** What ends in this takes no space behind it. A quotation mark opens if a space precedes it. */
  private static final Pattern OPEN_END = Pattern.compile("(^|[\\s(\\[“/-]|(^|\\s)\")\\z");

  private static final Pattern MARK = Pattern.compile("[.,:;]");
  private static final Pattern NEEDS_SPACE = Pattern.compile("[\\p{L}\\p{N}(\\[“⟦]");
  private static final Pattern LINE_ENDS = Pattern.compile("\\h*(\\R|\\z)");
  private static final Pattern SENTENCE_STARTS = Pattern.compile("\\h*\\p{Lu}(\\p{Ll}|\\h)");

  static Surroundings of(String before, String after, Verbalizer verbalizer) {
    int start = startOfLead(before);
    String written = itemAt(before, start) + before.substring(start);
    List<Token> lead = new ArrayList<>();
    verbalizer.speak(written).forEach(word -> lead.add(new Token(word.word(), word.mark())));
    if (!lead.isEmpty() && before.substring(before.lastIndexOf('\n') + 1).isBlank()) {
      // A line starts like a sentence, however the one above it ends.
      verbalizer.speak(".").forEach(word -> lead.add(new Token(word.word(), true)));
    }
    return new Surroundings(before, after, List.copyOf(lead));
  }

  /** Fits the space and the line breaks that the formatter put in front of a text. */
  String gap(String formatted) {
    if (formatted.contains("\n")) {
      String trailing = before.substring(before.stripTrailing().length());
      int present = before.isBlank() ? formatted.length() : lineBreaks(trailing);
      return "\n".repeat(Math.max(0, lineBreaks(formatted) - present));
    }
    return isOpen() ? "" : formatted;
  }

  /** Whether this is a mark that is there already, as a supplied full stop may be. */
  boolean followsMark(String text) {
    return MARK.matcher(text).matches() && before.stripTrailing().endsWith(text);
  }

  /** The same for a mark behind the cursor, as a template has after a field. */
  boolean precedesMark(String text) {
    return MARK.matcher(text).matches() && after.startsWith(text);
  }

  /** Whether nothing of its sentence stands behind the cursor. */
  boolean endsSentence() {
    return LINE_ENDS.matcher(after).lookingAt() || SENTENCE_STARTS.matcher(after).lookingAt();
  }

  /** The space that keeps a text from running into the word after it. */
  String spaceAfter(String text) {
    return NEEDS_SPACE.matcher(after).lookingAt() && !OPEN_END.matcher(text).find() ? " " : "";
  }

  private boolean isOpen() {
    return OPEN_END.matcher(before).find();
  }

  private static int lineBreaks(String text) {
    return (int) text.chars().filter(character -> character == '\n').count();
  }

  private static int startOfLead(String before) {
    int start = Math.max(0, before.stripTrailing().length() - LEAD_CHARACTERS);
    while (start > 0 && !Character.isWhitespace(before.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  /** The number of the list item that is open at an offset, as it is written; or nothing. */
  private static String itemAt(String before, int offset) {
    String item = "";
    Matcher found = ITEM.matcher(before).region(0, offset);
    while (found.find()) {
      boolean closed = NEW_SECTION.matcher(before).find(found.end());
      item = closed ? "" : found.group(1) + ". ";
    }
    return item;
  }
}
