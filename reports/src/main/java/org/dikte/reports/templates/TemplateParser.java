package org.dikte.reports.templates;

import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.io.InputException;

/** Reads the source of one {@link Template}, from left to right. */
final class TemplateParser {
  /** The signs that a backslash makes plain. Before any other, it is plain itself. */
  private static final String ESCAPABLE = "\\[]|:*#";

  private final String source;
  private final String origin;
  private final int firstLine;
  private final StringBuilder text = new StringBuilder();
  private final List<Field> fields = new ArrayList<>();
  private int at;

  private TemplateParser(String source, String origin, int firstLine) {
    this.source = source;
    this.origin = origin;
    this.firstLine = firstLine;
  }

  static Expansion parse(String source, String origin, int firstLine) throws InputException {
    return new TemplateParser(source, origin, firstLine).parse();
  }

  /** Writes text so that none of these signs in it has a meaning. */
  static String escape(String plain, String signs) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < plain.length(); i++) {
      char sign = plain.charAt(i);
      if (sign == '\\' || signs.indexOf(sign) >= 0) {
        escaped.append('\\');
      }
      escaped.append(sign);
    }
    return escaped.toString();
  }

  private Expansion parse() throws InputException {
    text.append(readUntil("[]"));
    while (at < source.length()) {
      if (take(']')) {
        throw error(at, "this ] closes no field; write \\] for a plain bracket");
      }
      readField();
      text.append(readUntil("[]"));
    }
    return new Expansion(text.toString(), fields);
  }

  private void readField() throws InputException {
    int opened = at++;
    String name = readUntil("[]|:*\n").strip();
    boolean required = take('*');
    while (at < source.length() && source.charAt(at) == ' ') {
      at++;
    }
    List<String> entries = new ArrayList<>();
    if (take(':')) {
      do {
        entries.add(readUntil("[]|").strip());
      } while (take('|'));
    }
    if (!take(']')) {
      throw error(
          opened,
          "this field is not closed; write [Name], [Name*], [Name: default] or"
              + " [Name: default | other], or \\[ for a plain bracket");
    }
    if (name.length() > Blanks.MAX_NAME_LENGTH) {
      throw error(
          opened,
          "a field's name has at most "
              + Blanks.MAX_NAME_LENGTH
              + " characters; put its default text after a colon");
    }
    add(name, required, entries);
  }

  private void add(String name, boolean required, List<String> entries) {
    String preset = entries.isEmpty() ? "" : entries.get(0);
    List<String> choices =
        entries.size() < 2
            ? List.of()
            : entries.stream().filter(entry -> !entry.isEmpty()).distinct().toList();
    int start = text.length();
    text.append(preset.isEmpty() ? Blanks.write(name, required) : preset);
    fields.add(new Field(name, start, text.length(), required, choices));
  }

  private String readUntil(String stops) {
    StringBuilder read = new StringBuilder();
    while (at < source.length() && stops.indexOf(source.charAt(at)) < 0) {
      boolean escapes =
          source.charAt(at) == '\\'
              && at + 1 < source.length()
              && ESCAPABLE.indexOf(source.charAt(at + 1)) >= 0;
      at += escapes ? 1 : 0;
      read.append(source.charAt(at++));
    }
    return read.toString();
  }

  private boolean take(char sign) {
    boolean found = at < source.length() && source.charAt(at) == sign;
    at += found ? 1 : 0;
    return found;
  }

  private InputException error(int offset, String problem) {
    long line = firstLine + source.chars().limit(offset).filter(sign -> sign == '\n').count();
    return new InputException(origin + ":" + line + ": " + problem);
  }
}
