package org.dikte.benchmarks.peers;

import java.util.Locale;

/** A recognizer that is measured, by its name on the command line. */
enum Contender {
  DIKTE,
  POCKETSPHINX,
  SPHINX4,

  /** PocketSphinx out of the box, with the general LM and lexicon of its package. */
  POCKETSPHINX_OWN_LM;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
