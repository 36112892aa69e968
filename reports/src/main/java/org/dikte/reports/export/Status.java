package org.dikte.reports.export;

/** How far a report has come. */
public enum Status {
  DRAFT,
  PRELIMINARY,
  FINAL
}
