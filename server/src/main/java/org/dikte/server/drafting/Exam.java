package org.dikte.server.drafting;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.dikte.server.http.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The patient and the study that a report is about. What is not known is empty.
 *
 * @param patientName free text, or HL7's {@code FAMILY^GIVEN}
 * @param birthDate as 1960-04-01
 * @param sex F, M, O or U
 * @param code of the procedure
 * @param placerOrder the number of the order in the system that placed it
 */
public record Exam(
    String accession,
    String patientId,
    String patientName,
    String birthDate,
    String sex,
    String description,
    String code,
    String indication,
    String referrer,
    String placerOrder,
    String performedAt) {
  private static final int MAX_LINE = 250;
  private static final int MAX_INDICATION = 4000;
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

  public static final Exam UNKNOWN = new Exam("", "", "", "", "", "", "", "", "", "", "");

  /** Trims each part, and refuses one that is malformed. */
  public Exam {
    accession = line(accession, "accession");
    patientId = line(patientId, "patientId");
    patientName = line(patientName, "patientName");
    birthDate = date(line(birthDate, "birthDate"));
    sex = line(sex, "sex").toUpperCase(Locale.ROOT);
    description = line(description, "description");
    code = line(code, "code");
    indication = text(indication, "indication", MAX_INDICATION);
    referrer = line(referrer, "referrer");
    placerOrder = line(placerOrder, "placerOrder");
    performedAt = line(performedAt, "performedAt");
    if (!sex.matches("[FMOU]?")) {
      throw Refusal.invalid("\"sex\" is F, M, O, U or empty.");
    }
  }

  /** What the recognizer is told of the exam. */
  public String context() {
    return (description + "\n" + indication).strip();
  }

  boolean namesTheSameStudy(Exam other) {
    return accession.equals(other.accession) && patientId.equals(other.patientId);
  }

  String searched() {
    return String.join(
        "\n", accession, patientId, patientName, birthDate, description, indication, referrer);
  }

  private static String text(@Nullable String value, String name, int maxLength) {
    String text = value == null ? "" : value.replace('\u00A0', ' ').strip();
    if (text.length() > maxLength) {
      throw Refusal.tooLarge("\"" + name + "\" may have up to " + maxLength + " characters.");
    }
    return text;
  }

  private static String line(@Nullable String value, String name) {
    String line = text(value, name, MAX_LINE);
    if (CONTROL.matcher(line).find()) {
      throw Refusal.invalid("\"" + name + "\" must be one line without control characters.");
    }
    return line;
  }

  private static String date(String text) {
    if (!text.isEmpty() && !(DATE.matcher(text).matches() && exists(text))) {
      throw Refusal.invalid("\"birthDate\" is a date such as 1960-04-01, or empty.");
    }
    return text;
  }

  private static boolean exists(String date) {
    try {
      return LocalDate.parse(date).getYear() > 0;
    } catch (DateTimeParseException e) {
      return false;
    }
  }
}
