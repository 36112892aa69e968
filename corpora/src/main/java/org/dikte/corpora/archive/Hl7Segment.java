package org.dikte.corpora.archive;

import ca.uhn.hl7v2.HL7Exception;
import ca.uhn.hl7v2.model.GenericMessage;
import ca.uhn.hl7v2.model.GenericSegment;
import ca.uhn.hl7v2.model.Message;
import ca.uhn.hl7v2.model.Segment;
import ca.uhn.hl7v2.model.Type;
import ca.uhn.hl7v2.parser.EncodingCharacters;
import ca.uhn.hl7v2.parser.GenericModelClassFactory;
import ca.uhn.hl7v2.parser.PipeParser;
import ca.uhn.hl7v2.util.Terser;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One segment of an HL7 v2 message, parsed by HAPI without regard to the version. */
public final class Hl7Segment {
  /** HAPI decodes the escapes for delimiters, and leaves those that format the text. */
  private static final Pattern FORMATTING =
      Pattern.compile(
          "\\\\(?:(\\.br|\\.sp|\\.ce)[^\\\\]{0,4}|X((?:\\p{XDigit}{2}){1,64})|[HN]|\\.[a-z]{2}[^\\\\]{0,4})\\\\");

  /** A person's number and names come first. Later components are codes and institutions. */
  private static final int IDENTIFYING_COMPONENTS = 4;

  /** Parses segment by segment, so that a site's own segments and ordering do no harm. */
  public static final class Parser {
    private final PipeParser hapi = PipeParser.getInstanceWithNoValidation();

    /** Parses a message, whose first segment is the MSH that gives the delimiters. */
    public List<Hl7Segment> parse(List<String> lines) throws HL7Exception {
      String header = lines.get(0);
      EncodingCharacters delimiters =
          new EncodingCharacters(header.charAt(3), header.substring(4, 8));
      Message message = new GenericMessage.V25(new GenericModelClassFactory());
      message.setParser(hapi);
      List<Hl7Segment> segments = new ArrayList<>();
      for (String line : lines) {
        Segment segment = new GenericSegment(message, line.substring(0, 3));
        hapi.parse(segment, line, delimiters);
        segments.add(new Hl7Segment(segment));
      }
      return segments;
    }
  }

  private final Segment segment;

  private Hl7Segment(Segment segment) {
    this.segment = segment;
  }

  public String name() {
    return segment.getName();
  }

  /** A component of a field's first repetition, both counted from 1; empty if it is absent. */
  public String component(int field, int component) throws HL7Exception {
    Type[] repetitions = repetitions(field);
    return repetitions.length == 0 ? "" : joined(repetitions[0], component, "&").strip();
  }

  List<String> identifiers(int field) throws HL7Exception {
    List<String> parts = new ArrayList<>();
    for (Type repetition : repetitions(field)) {
      for (int component = 1; component <= IDENTIFYING_COMPONENTS; component++) {
        parts.add(joined(repetition, component, " "));
      }
    }
    return parts;
  }

  /** A field as prose, a line for each repetition. Delimiters left unescaped in it are kept. */
  public String text(int field) throws HL7Exception {
    StringJoiner lines = new StringJoiner("\n");
    for (Type repetition : repetitions(field)) {
      StringJoiner line = new StringJoiner("^");
      for (int component = 1; component <= Terser.numComponents(repetition); component++) {
        line.add(joined(repetition, component, "&"));
      }
      lines.add(line.toString());
    }
    return FORMATTING
        .matcher(lines.toString())
        .replaceAll(
            escape -> {
              if (escape.group(2) == null) {
                return escape.group(1) == null ? "" : "\n";
              }
              byte[] bytes = HexFormat.of().parseHex(escape.group(2));
              return Matcher.quoteReplacement(new String(bytes, StandardCharsets.ISO_8859_1));
            });
  }

  private Type[] repetitions(int field) throws HL7Exception {
    return field > segment.numFields() ? new Type[0] : segment.getField(field);
  }

  private static String joined(Type repetition, int component, String separator) {
    StringJoiner parts = new StringJoiner(separator);
    if (component <= Terser.numComponents(repetition)) {
      for (int part = 1; part <= Terser.numSubComponents(repetition, component); part++) {
        String value = Terser.getPrimitive(repetition, component, part).getValue();
        parts.add(Objects.requireNonNullElse(value, ""));
      }
    }
    return parts.toString();
  }
}
