package org.dikte.reports.checks;

/**
 * A phrase that the pack knows, or else one token, in its place in a sentence.
 *
 * @param clause the number of its clause in the sentence
 * @param item the number of its stretch between list separators and clause breaks
 */
record Term(int start, int end, Meaning meaning, int clause, int item, Status status) {
  /** Another meaning in this term's place. */
  Term as(Meaning other, Status its) {
    return new Term(start, end, other, clause, item, its);
  }

  String key() {
    return meaning.key();
  }

  boolean has(Role role) {
    return meaning.has(role);
  }

  /** Whether it names a thing or a quality, as numbers, sides and grammar do not. */
  boolean isContent() {
    return !key().isEmpty();
  }

  boolean isFinding() {
    return has(Role.FINDING) || has(Role.PLACED_FINDING);
  }

  boolean isSite() {
    return has(Role.SITE);
  }

  boolean isLimit() {
    return has(Role.LIMIT) || has(Role.THRESHOLD);
  }

  /** Whether it tells little about which finding is meant. */
  boolean isDegree() {
    return has(Role.DEGREE) || has(Role.SLIGHT) || has(Role.NORMAL_STATEMENT);
  }

  boolean isDenialCue() {
    return has(Role.DENIES_NEXT) || has(Role.DENIES_PREVIOUS) || has(Role.DENIES_PREVIOUS_WORD);
  }
}
