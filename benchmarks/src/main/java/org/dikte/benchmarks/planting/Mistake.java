package org.dikte.benchmarks.planting;

/** The ways in which a contradiction is planted. */
public enum Mistake {
  SIDE_IN_IMPRESSION(Family.SIDE, "swapped in the impression"),
  SIDE_IN_FINDINGS(Family.SIDE, "swapped in the findings"),
  SIDE_IN_EXAM(Family.SIDE, "swapped in the exam"),
  SIDE_RESTATED(Family.SIDE, "a finding copied to the impression, swapped"),
  NEGATION_DROPPED(Family.NEGATION, "lost from one of two denials"),
  NEGATION_INSERTED(Family.NEGATION, "added to a finding of the impression"),
  NEGATION_RESTATED(Family.NEGATION, "a denied finding asserted in the impression"),
  UNIT_SWAPPED(Family.UNIT, "mm and cm swapped in one of two mentions"),
  UNIT_RESTATED(Family.UNIT, "a finding copied to the impression, swapped");

  /** What is contradicted. */
  public enum Family {
    SIDE,
    NEGATION,
    UNIT
  }

  private final Family family;
  private final String description;

  Mistake(Family family, String description) {
    this.family = family;
    this.description = description;
  }

  public Family family() {
    return family;
  }

  public String description() {
    return description;
  }
}
