package org.dikte.reports.templates;

import java.io.UncheckedIOException;
import org.dikte.corpora.io.InputException;

/**
 * Text to insert by name. A macro is a short template.
 *
 * <pre>
 * FINDINGS: [Lungs: The lungs are clear.] There is a [Side*: | right | left] effusion.
 * IMPRESSION: [Impression*]
 * </pre>
 *
 * <p>A field stands in square brackets. A star makes it required. After a colon comes its default,
 * which may be empty, and after each bar another entry of its pick list. A backslash makes the next
 * sign plain text.
 */
public record Template(String name, String source) {
  public static final int MAX_NAME_LENGTH = 80;
  public static final int MAX_SOURCE_LENGTH = 20_000;

  /** Tidies and checks what a user wrote. */
  public static Template of(String name, String source) throws InputException {
    String tidyName = name.strip().replaceAll("\\s+", " ");
    return of(tidyName, source, tidyName, 1);
  }

  /** The same for a source that starts at a line of a file, which errors then name. */
  static Template of(String name, String source, String origin, int firstLine)
      throws InputException {
    if (name.isEmpty() || name.length() > MAX_NAME_LENGTH) {
      throw new InputException(
          (origin.equals(name) ? "" : origin + ": ")
              + "give the template a name of 1 to "
              + MAX_NAME_LENGTH
              + " characters");
    }
    if (source.isBlank() || source.length() > MAX_SOURCE_LENGTH) {
      throw new InputException(
          origin
              + ": the template \""
              + name
              + "\" must have 1 to "
              + MAX_SOURCE_LENGTH
              + " characters of text");
    }
    String plain = source.replace("\r\n", "\n").replace('\r', '\n').replace('\u00A0', ' ');
    TemplateParser.parse(plain, origin, firstLine);
    return new Template(name, plain.strip());
  }

  /**
   * The text to insert, with each field's default or blank.
   *
   * @throws UncheckedIOException if the source is faulty, which {@link #of} rules out
   */
  public Expansion expand() {
    try {
      return TemplateParser.parse(source, name, 1);
    } catch (InputException e) {
      throw new UncheckedIOException(e);
    }
  }
}
