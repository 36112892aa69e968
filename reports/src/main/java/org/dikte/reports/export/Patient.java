package org.dikte.reports.export;

import java.time.LocalDate;
import java.util.Optional;

/**
 * Whom a report is about. An empty string is unknown.
 *
 * @param sex as HL7 codes it: F, M, O or U
 */
public record Patient(
    String id, String familyName, String givenName, Optional<LocalDate> birthDate, String sex) {
  public Patient {
    id = Printable.line(id);
    familyName = Printable.line(familyName);
    givenName = Printable.line(givenName);
    sex = Printable.line(sex);
  }

  /** The family name, a comma and the given name, or the one of them that is known. */
  public String name() {
    return Printable.joined(", ", familyName, givenName);
  }
}
