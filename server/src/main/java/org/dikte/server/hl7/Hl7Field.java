package org.dikte.server.hl7;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A field of an HL7 message, such as OBR-18. */
public record Hl7Field(String segment, int number) {
  private static final Pattern FORM = Pattern.compile("([A-Z][A-Z0-9]{2})[-.]([1-9]\\d?)");

  /** The field of a name, if it is one. */
  public static Optional<Hl7Field> parse(String text) {
    return Optional.of(FORM.matcher(text))
        .filter(Matcher::matches)
        .map(parts -> new Hl7Field(parts.group(1), Integer.parseInt(parts.group(2))));
  }

  @Override
  public String toString() {
    return segment + "-" + number;
  }
}
