package org.dikte.reports.export;

import java.security.SecureRandom;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.HexFormat;

/**
 * What an HL7 result says beside the report: which message it is, and which order it answers. An
 * empty string is unknown.
 *
 * @param controlId MSH-10, by which the receiver acknowledges the message and knows a repeat
 * @param placerOrder the ordering system's own number for the order
 * @param patientAuthority who issued the patient's id
 */
public record Envelope(
    String controlId,
    OffsetDateTime time,
    String receivingApplication,
    String receivingFacility,
    String placerOrder,
    String patientAuthority) {
  /** MSH-10 holds 20 characters. */
  private static final int CONTROL_ID_BYTES = 10;

  private static final SecureRandom RANDOM = new SecureRandom();

  public Envelope {
    receivingApplication = Printable.line(receivingApplication);
    receivingFacility = Printable.line(receivingFacility);
    placerOrder = Printable.line(placerOrder);
    patientAuthority = Printable.line(patientAuthority);
  }

  /** A new message, made now, that names no receiver and no order. */
  public static Envelope fresh() {
    return new Envelope(newControlId(), OffsetDateTime.now(ZoneId.systemDefault()), "", "", "", "");
  }

  /** The same message as the answer to an order. */
  public Envelope answering(
      String application, String facility, String placerOrder, String patientAuthority) {
    return new Envelope(controlId, time, application, facility, placerOrder, patientAuthority);
  }

  private static String newControlId() {
    byte[] id = new byte[CONTROL_ID_BYTES];
    RANDOM.nextBytes(id);
    return HexFormat.of().withUpperCase().formatHex(id);
  }
}
