package org.dikte.reports.checks;

import java.util.Locale;

/** The messages that a pack must word, each under its name in lower case. */
enum Message {
  SIDES_DIFFER(Kind.SIDE),
  PLACES_DIFFER(Kind.BODY_PART, SIDES_DIFFER),
  QUALITIES_DIFFER(Kind.NEGATION, SIDES_DIFFER),
  SIDE_OF_EXAM(Kind.SIDE),
  DENIED_AND_ASSERTED(Kind.NEGATION),
  PATIENT_IS_FEMALE(Kind.SEX),
  PATIENT_IS_MALE(Kind.SEX),
  BOTH_SEXES(Kind.SEX),
  OTHER_BODY_PART(Kind.BODY_PART),
  TOO_LARGE(Kind.SIZE),
  TOO_SMALL(Kind.SIZE),
  NO_LENGTH(Kind.UNIT),
  SIZES_DIFFER(Kind.UNIT),
  UNFILLED_FIELD(Kind.UNFILLED),
  EMPTY_IMPRESSION(Kind.UNFILLED),
  NEEDS_A_CALL(Kind.CRITICAL);

  private final Kind kind;
  private final String label;

  Message(Kind kind) {
    this.kind = kind;
    label = name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** A message that is worded as another is. */
  Message(Kind kind, Message worded) {
    this.kind = kind;
    label = worded.label;
  }

  Kind kind() {
    return kind;
  }

  String label() {
    return label;
  }
}
