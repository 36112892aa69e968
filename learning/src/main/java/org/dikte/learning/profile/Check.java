package org.dikte.learning.profile;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.learning.experiment.Trials;
import org.dikte.recognizer.Model;

/**
 * The word errors of the old profile and the new one on the same recordings.
 *
 * @param heldOut whether neither has learned from them; if not, both have
 */
public record Check(boolean heldOut, int recordings, ErrorCounts before, ErrorCounts after) {
  /** On what it has learned before, a profile may slip by one word and this share of the rest. */
  private static final double FORGETTING = 0.02;

  /** Whether this speaks for keeping the old profile. */
  public boolean isWorse() {
    double allowed = heldOut ? 0 : 1 + FORGETTING * before.referenceWords();
    return after.errors() > before.errors() + allowed;
  }

  static Check of(boolean heldOut, List<Recording> recordings, Model old, Model next, Jobs jobs)
      throws IOException {
    return new Check(
        heldOut, recordings.size(), errors(old, recordings, jobs), errors(next, recordings, jobs));
  }

  private static ErrorCounts errors(Model model, List<Recording> recordings, Jobs jobs)
      throws IOException {
    Trials trials = new Trials(model.language(), 1);
    jobs.forEach(
        "Checking",
        recordings,
        recording -> Optional.of(jobs.transcribe(model, recording.audio())),
        trials::add);
    return trials.evaluate().total();
  }
}
