package org.dikte.learning.training;

import org.dikte.acoustic.training.Script;
import org.dikte.acoustic.training.Speech;
import org.dikte.corpora.manifest.Recording;

/** A recording that passed the checks. */
record Take(Recording recording, Script script, Sound sound) {
  int frameCount() {
    return sound.frameCount();
  }

  Speech speech() {
    return new Speech(script, sound.features());
  }
}
