package org.dikte.server.hl7;

import ca.uhn.hl7v2.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.dikte.corpora.archive.Hl7Segment;
import org.dikte.server.drafting.Exam;

/** One order of a message: its own segments, and behind them those that name the patient. */
record Order(Incoming fields, String accession, Action action) {
  private static final Set<String> MESSAGES = Set.of("ORM", "OMI", "OMG");
  private static final Set<String> PLACING = Set.of("NW", "SN", "XO", "XX", "XR", "RO");
  private static final Set<String> CANCELLING = Set.of("CA", "OC", "CR", "DC", "OD", "DR");

  /** An empty field leaves a value as it is. This clears it. */
  private static final String CLEAR = "\"\"";

  private static final Pattern TIME =
      Pattern.compile(
          "(\\d{4})(\\d\\d)(\\d\\d)(?:(\\d\\d)(\\d\\d)?[\\d.]*)?(?:([+-]\\d\\d)(\\d\\d))?");

  enum Action {
    /** Adds or changes the order, and puts a cancelled one in force again. */
    PLACE,
    /** A change of status, which leaves a cancelled order cancelled. */
    NOTE,
    CANCEL
  }

  /** The orders of a message, in which each ORC segment starts one. */
  static List<Order> allOf(Incoming message, List<Hl7Field> accessionFields) throws Nak {
    if (!MESSAGES.contains(message.get("MSH", 9))) {
      throw Nak.rejection(ErrorCode.UNSUPPORTED_MESSAGE_TYPE, "Only ORM, OMI and OMG are taken.");
    }
    if (Set.of("T", "D").contains(message.get("MSH", 11))) {
      throw Nak.rejection(
          ErrorCode.UNSUPPORTED_PROCESSING_ID, "This is a production system; MSH-11 must be P.");
    }
    List<Hl7Segment> shared = new ArrayList<>();
    List<List<Hl7Segment>> groups = new ArrayList<>();
    for (Hl7Segment segment : message.segments()) {
      if (segment.name().equals("ORC")) {
        groups.add(new ArrayList<>());
      }
      (groups.isEmpty() ? shared : groups.get(groups.size() - 1)).add(segment);
    }
    if (groups.isEmpty() || count(message.segments(), "PID") != 1 || count(shared, "PID") != 1) {
      throw Nak.error(ErrorCode.SEGMENT_SEQUENCE_ERROR, "A message has one PID, then its ORCs.");
    }
    List<Order> orders = new ArrayList<>();
    for (List<Hl7Segment> group : groups) {
      group.addAll(shared);
      if (count(group, "OBR") > 1) {
        throw Nak.error(ErrorCode.SEGMENT_SEQUENCE_ERROR, "Each OBR needs an ORC of its own.");
      }
      Incoming fields = new Incoming(group);
      orders.add(new Order(fields, accession(fields, accessionFields), action(fields)));
    }
    return orders;
  }

  String patientId() {
    return merged("", fields.get("PID", 3), fields.get("PID", 2));
  }

  /** The exam as it is after this order, given how it was. */
  Exam exam(Exam old) {
    String sex = merged(old.sex(), fields.get("PID", 8));
    String birth = merged(old.birthDate(), isoTime(fields.get("PID", 7)));
    return new Exam(
        accession,
        patientId(),
        merged(old.patientName(), patientName()),
        StringUtils.substringBefore(birth, 'T'),
        sex.matches("(?i)[FMU]?") ? sex : "O",
        merged(old.description(), fields.get("OBR", 4, 2), fields.get("OBR", 4, 5)),
        merged(old.code(), fields.get("OBR", 4)),
        merged(
            old.indication(),
            fields.get("OBR", 31, 2),
            fields.get("OBR", 31),
            fields.text("OBR", 13)),
        merged(old.referrer(), person("OBR", 16), person("ORC", 12)),
        merged(old.placerOrder(), fields.get("ORC", 2), fields.get("OBR", 2)),
        merged(old.performedAt(), isoTime(fields.get("OBR", 7))));
  }

  private String patientName() {
    String given = String.join(" ", fields.get("PID", 5, 2), fields.get("PID", 5, 3)).strip();
    String family = surname(fields.get("PID", 5));
    return given.isEmpty() ? family : family + "^" + given;
  }

  private String person(String segment, int field) {
    String given = fields.get(segment, field, 3);
    String name = (given + " " + surname(fields.get(segment, field, 2))).strip();
    return name.isEmpty() ? fields.get(segment, field) : name;
  }

  /** The first part of a family name is all of it. The others repeat it in pieces. */
  private static String surname(String family) {
    return StringUtils.substringBefore(family, '&');
  }

  /** The first of the values that is not empty, or else the old one. */
  private static String merged(String old, String... values) {
    String value = StringUtils.firstNonEmpty(values);
    return value == null ? old : value.equals(CLEAR) ? "" : value;
  }

  /** A time to the minute in ISO 8601. One that has no whole date counts as not given. */
  private static String isoTime(String time) {
    Matcher parts = TIME.matcher(time);
    if (!parts.matches()) {
      return time.equals(CLEAR) ? CLEAR : "";
    }
    String date = parts.group(1) + "-" + parts.group(2) + "-" + parts.group(3);
    if (parts.group(5) == null) {
      return date;
    }
    String offset = parts.group(6) == null ? "" : parts.group(6) + ":" + parts.group(7);
    return date + "T" + parts.group(4) + ":" + parts.group(5) + offset;
  }

  private static String accession(Incoming fields, List<Hl7Field> candidates) throws Nak {
    for (Hl7Field field : candidates) {
      String accession = merged("", fields.get(field.segment(), field.number()));
      if (!accession.isEmpty()) {
        return accession;
      }
    }
    throw Nak.error(
        ErrorCode.REQUIRED_FIELD_MISSING, "No accession number is in " + candidates + ".");
  }

  private static Action action(Incoming fields) throws Nak {
    String control = fields.get("ORC", 1);
    if (CANCELLING.contains(control) || CANCELLING.contains(fields.get("ORC", 5))) {
      return Action.CANCEL;
    }
    if (PLACING.contains(control) || control.equals("SC")) {
      return control.equals("SC") ? Action.NOTE : Action.PLACE;
    }
    throw Nak.error(
        ErrorCode.TABLE_VALUE_NOT_FOUND, "ORC-1 must place, change or cancel an order.");
  }

  private static long count(List<Hl7Segment> segments, String name) {
    return segments.stream().filter(segment -> segment.name().equals(name)).count();
  }
}
