package org.dikte.reports.checks;

/** What a warning is about. */
public enum Kind {
  /** Left and right disagree between the exam, the findings and the impression. */
  SIDE,
  /** A finding is both denied and asserted, or has opposite qualities. */
  NEGATION,
  /** An organ or a word does not fit the patient's sex. */
  SEX,
  /**
   * The report describes another part of the body than the exam names, or the impression puts a
   * finding at another place than the findings do.
   */
  BODY_PART,
  /** A size is implausible for what was measured. */
  SIZE,
  /** A size has a unit that is no length, or is given twice with a tenfold difference. */
  UNIT,
  /** A field, a placeholder or the impression was left unfilled. */
  UNFILLED,
  /** A finding needs a call, and the report records none. */
  CRITICAL;

  /** Whether the text may be wrong. A critical finding asks for an action, not for an edit. */
  public boolean isMistake() {
    return this != CRITICAL;
  }
}
