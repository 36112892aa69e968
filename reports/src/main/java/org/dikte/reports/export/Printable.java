package org.dikte.reports.export;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text that every format can hold. Control characters would end an HL7 frame or break XML. */
final class Printable {
  private static final Pattern LINE_END = Pattern.compile("\\R");
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n]]");
  private static final Pattern NO_CHARACTER = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private Printable() {}

  /** Lines end in a line feed, and any other control character is a space. */
  static String text(String raw) {
    String lines = LINE_END.matcher(raw).replaceAll("\n");
    String spaced = CONTROL.matcher(lines).replaceAll(" ");
    String whole = NO_CHARACTER.matcher(spaced).replaceAll("\uFFFD");
    return Normalizer.normalize(whole, Normalizer.Form.NFC).stripTrailing();
  }

  static String line(String raw) {
    return text(raw).replace('\n', ' ').strip();
  }

  /** Joins the parts that are not empty. */
  static String joined(String separator, String... parts) {
    return Arrays.stream(parts)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(separator));
  }
}
