package org.dikte.reports.checks;

import java.util.Locale;

/** The patient's sex, as far as it tells which organs to expect. */
public enum Sex {
  FEMALE,
  MALE,
  UNKNOWN;

  /** Reads HL7's and DICOM's F and M, or FHIR's female and male. Any other code is unknown. */
  public static Sex parse(String code) {
    return switch (code.strip().toLowerCase(Locale.ROOT)) {
      case "f", "female" -> FEMALE;
      case "m", "male" -> MALE;
      default -> UNKNOWN;
    };
  }
}
