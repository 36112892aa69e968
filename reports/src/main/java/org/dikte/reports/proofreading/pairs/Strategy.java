package org.dikte.reports.proofreading.pairs;

import java.util.Locale;

/** A way to make a training pair from a clean text. */
public enum Strategy {
  /** A quarter of each sentence's words are masked (Nanayakkara et al., 2023). */
  MASK_FILLING,
  /** All medical words are masked. */
  MED_MASK_FILLING,
  /** A quarter are masked, the medical words first. */
  CM_P,
  /** The same, without the sentences that have no medical word. */
  CM_P_STAR,
  /** Words are removed, replaced and inserted at random (Huh et al., 2023). */
  RANDOM_EDITS,
  /** Phrases are misheard as others from the lexicon, or misspelt, at a rate that varies. */
  SOUND_ALIKE;

  /** Its name on the command line and in files. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
