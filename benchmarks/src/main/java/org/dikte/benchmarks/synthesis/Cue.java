package org.dikte.benchmarks.synthesis;

import java.util.List;

/**
 * A word for a voice to say.
 *
 * @param speed 1 for the voice's own pace; less draws the word out
 * @param pauseAfter whether a short silence follows
 */
record Cue(String word, double speed, boolean pauseAfter) {
  static Cue of(String word) {
    return new Cue(word, 1, false);
  }

  Cue thenPause() {
    return new Cue(word, speed, true);
  }

  /** Puts a pause after the last of some cues. */
  static void pauseAfterLast(List<Cue> cues) {
    if (!cues.isEmpty()) {
      cues.set(cues.size() - 1, cues.get(cues.size() - 1).thenPause());
    }
  }
}
