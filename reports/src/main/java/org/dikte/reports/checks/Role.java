package org.dikte.reports.checks;

import java.util.Locale;

/**
 * What a phrase does in a sentence. The pack lists a role's phrases under its name in lower case,
 * such as {@code [denies next]}. A phrase may have several roles.
 */
enum Role {
  LEFT,
  RIGHT,
  BOTH_SIDES,
  /** Says that the other side is meant on purpose: "contralateral". */
  OTHER_SIDE,

  /** Cues that reach to the end of their clause, or back to its start. */
  DENIES_NEXT,
  DENIES_PREVIOUS,
  /** Reaches only to the word before it: "içermeyen". */
  DENIES_PREVIOUS_WORD,
  DOUBTS_NEXT,
  DOUBTS_PREVIOUS,
  SUPPOSES_NEXT,
  SUPPOSES_PREVIOUS,
  RECALLS_NEXT,
  RECALLS_PREVIOUS,
  /** Denies findings that it does not name: "the lungs are clear". */
  NORMAL_STATEMENT,

  CLAUSE_BREAK,
  /** The last word of its clause, as a verb before a comma is in Turkish. */
  CLAUSE_END,
  AND,
  OR,
  PREPOSITION,
  /** After an AND, starts a new statement: the "mild" of "no effusion, mild edema". */
  AFFIRMING,
  /** Narrows the rest of a denied list: "no other nodule or mass". */
  LIMIT,
  /** A limit by size: "no large effusion" allows a slight one. */
  THRESHOLD,
  SLIGHT,
  /** Tells little about which finding is meant: "mild". */
  DEGREE,
  FILLER,
  /** A phrase listed only so that its words are not taken for others: "left ventricle". */
  PLAIN,

  MODALITY,
  /** Puts a statement at another time than its neighbours: "follow-up". */
  TIME,
  KNOWN,
  WORSE,
  /** Says that a measurement is a distance or a length, and no diameter. */
  DISTANCE,

  /** Says that a measurement need not be the largest dimension: "thick". */
  THICKNESS,
  /** Says that an organ is no longer there. */
  REMOVED,
  /** May occur anywhere in the body, so that denying it in one place says nothing of another. */
  FINDING,
  /** Names its own place: "pneumothorax". */
  PLACED_FINDING,
  SITE;

  String section() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
