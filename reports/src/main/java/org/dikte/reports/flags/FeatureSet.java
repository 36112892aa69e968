package org.dikte.reports.flags;

import java.util.Locale;

/** A group of features that is used or left out as a whole. The first seven are the paper's. */
public enum FeatureSet {
  POSITION,
  WORDS,
  RULE_CLASSES,
  BROWN_CLASSES,
  LANGUAGE_MODEL,
  NMF,
  SKIP_GRAM,
  REPETITION,
  SOUND_ALIKES,
  SMALL_EDITS,
  SPELLING,
  CONFIDENCE,
  ALTERNATIVES,
  DURATIONS,
  ACOUSTIC_FIT,
  SUPPORT;

  /** Whether it takes what only Dikte's own results have. */
  public boolean needsHearing() {
    return compareTo(CONFIDENCE) >= 0;
  }

  /** Whether it says nothing of a whole sentence. */
  boolean isOfSingleWords() {
    return this == SMALL_EDITS || this == SPELLING;
  }

  /** Its name on the command line and in files. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
