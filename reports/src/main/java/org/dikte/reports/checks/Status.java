package org.dikte.reports.checks;

/** How a report speaks of a thing. Where cues overlap, the later constant wins. */
enum Status {
  ASSERTED,
  POSSIBLE,
  DENIED,
  PAST,
  /** Asked about, or advised against: "if there is concern for fracture". */
  SUPPOSED;

  /** Whether the thing is, or may be, there now. */
  boolean isPresent() {
    return this == ASSERTED || this == POSSIBLE;
  }
}
