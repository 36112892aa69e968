package org.dikte.learning.profile;

/** What a profile may learn. Each can be had without the others. */
public enum Part {
  /** The speaker's own ways to say words. */
  VARIANTS,
  /** The sound of the voice and the microphone. */
  ADAPTATION,
  /** The speaker's phrases. */
  LANGUAGE_MODEL,
  /** Words of the reports that the model lacks. */
  NEW_WORDS
}
