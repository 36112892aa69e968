package org.dikte.server.hl7;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import ca.uhn.hl7v2.ErrorCode;
import ca.uhn.hl7v2.HL7Exception;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dikte.corpora.archive.Hl7Segment;

/** Segments of a received message, whatever its version and its site's own additions. */
record Incoming(List<Hl7Segment> segments) {
  static final Incoming NOTHING = new Incoming(List.of());

  private static final Pattern SEGMENT_END = Pattern.compile("[\\r\\n\\x0B\\x1C]+");
  private static final Pattern BYTE_ORDER_MARK = Pattern.compile("^(\uFEFF|\u00EF\u00BB\u00BF)");
  private static final Pattern HEADER = Pattern.compile("MSH[^\\w\\s]{5}");
  private static final Pattern SEGMENT = Pattern.compile("^[A-Z][A-Z0-9]{2}([^\\w\\s]|$)");

  private static final int MAX_SEGMENTS = 2000;

  /** HAPI makes several objects for each part, even an empty one. */
  private static final int MAX_DELIMITERS = 50_000;

  /** Reads only the MSH. Its character set is not yet known, so only its ASCII can be relied on. */
  static Incoming header(byte[] message) throws Nak {
    return parse(lines(new String(message, ISO_8859_1)).limit(1).toList());
  }

  /** Reads an answer, in which a garbled letter does no harm. */
  static Incoming lenient(byte[] message) throws Nak {
    return parse(lines(new String(message, UTF_8)).filter(SEGMENT.asPredicate()).toList());
  }

  /** Reads all of the message that this is the header of, in the character set that it names. */
  Incoming whole(byte[] message, Charset undeclared) throws Nak {
    Charset charset = charset(undeclared);
    try {
      return parse(
          lines(charset.newDecoder().decode(ByteBuffer.wrap(message)).toString()).toList());
    } catch (CharacterCodingException e) {
      throw Nak.error(
          ErrorCode.DATA_TYPE_ERROR,
          "The message is not in " + charset + ". Name its character set in MSH-18.");
    }
  }

  /** A component of the first segment of that name; empty if it is absent. */
  String get(String segment, int field, int component) {
    return read(segment, found -> found.component(field, component));
  }

  String get(String segment, int field) {
    return get(segment, field, 1);
  }

  /** A whole field as prose. */
  String text(String segment, int field) {
    return read(segment, found -> found.text(field).strip());
  }

  private interface Reading {
    String of(Hl7Segment segment) throws HL7Exception;
  }

  private String read(String name, Reading reading) {
    Optional<Hl7Segment> segment =
        segments.stream().filter(each -> each.name().equals(name)).findFirst();
    try {
      return segment.isPresent() ? reading.of(segment.get()) : "";
    } catch (HL7Exception e) {
      throw new IllegalStateException("a generic segment has every field", e);
    }
  }

  private Charset charset(Charset undeclared) throws Nak {
    String name = get("MSH", 18);
    try {
      return switch (name) {
        case "" -> undeclared;
        case "ASCII", "UNICODE", "UNICODE UTF-8" -> UTF_8;
        default -> Charset.forName(name.replace("8859/", "ISO-8859-"));
      };
    } catch (IllegalArgumentException e) {
      throw Nak.error(
          ErrorCode.TABLE_VALUE_NOT_FOUND,
          "MSH-18 names an unknown character set. Send UNICODE UTF-8, or 8859/1 to 8859/15.");
    }
  }

  private static Stream<String> lines(String text) {
    return SEGMENT_END
        .splitAsStream(BYTE_ORDER_MARK.matcher(text).replaceFirst(""))
        .filter(line -> !line.isBlank());
  }

  private static Incoming parse(List<String> lines) throws Nak {
    if (lines.isEmpty() || !HEADER.matcher(lines.get(0)).lookingAt()) {
      throw malformed("An HL7 v2 message starts with MSH and its delimiters.");
    }
    requireSmall(lines);
    char separator = lines.get(0).charAt(3);
    for (int i = 1; i < lines.size(); i++) {
      String line = lines.get(i);
      boolean named = line.length() == 3 || line.indexOf(separator) == 3;
      if (!named || !SEGMENT.matcher(line).lookingAt()) {
        throw malformed(
            "Line " + (i + 1) + " is no segment. Write a line break in text as \\.br\\.");
      }
      if (line.startsWith("MSH")) {
        throw malformed("Line " + (i + 1) + " starts a second message. Send one at a time.");
      }
    }
    try {
      return new Incoming(new Hl7Segment.Parser().parse(lines));
    } catch (HL7Exception e) {
      throw malformed("The message is not well-formed HL7 v2.");
    }
  }

  private static void requireSmall(List<String> lines) throws Nak {
    String delimiters = lines.get(0).substring(3, 8);
    long count =
        lines.stream()
            .flatMapToInt(String::chars)
            .filter(sign -> delimiters.indexOf(sign) >= 0)
            .count();
    if (lines.size() > MAX_SEGMENTS || count > MAX_DELIMITERS) {
      throw malformed(
          "A message may have "
              + MAX_SEGMENTS
              + " segments and "
              + MAX_DELIMITERS
              + " delimiters.");
    }
  }

  private static Nak malformed(String message) {
    return Nak.rejection(ErrorCode.SEGMENT_SEQUENCE_ERROR, message);
  }
}
