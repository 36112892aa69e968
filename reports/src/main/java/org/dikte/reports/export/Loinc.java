package org.dikte.reports.export;

/** A kind of document, by its code in LOINC. */
record Loinc(String code, String display) {
  static final Loinc IMAGING_STUDY = new Loinc("18748-4", "Diagnostic imaging study");
  static final Loinc ADDENDUM = new Loinc("55107-7", "Addendum Document");
}
