package org.dikte.reports.checks;

/** The parts of a report. */
enum Section {
  EXAM,
  /** The indication, and anything else that is known before the images are read. */
  HISTORY,
  FINDINGS,
  IMPRESSION,
  /** Technique, comparison, recommendations and the like. */
  OTHER;

  /** Whether this part says what the images show. */
  boolean isReading() {
    return this == FINDINGS || this == IMPRESSION;
  }
}
