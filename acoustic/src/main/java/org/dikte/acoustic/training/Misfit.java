package org.dikte.acoustic.training;

import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;
import static org.dikte.acoustic.scoring.AcousticScores.UNITS_PER_NAT;
import static org.dikte.acoustic.scoring.SenoneScorer.FRAMES;

import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.SenoneMixture;
import org.dikte.acoustic.scoring.SenoneScorer;

/**
 * Measures how much worse a recording fits its own text than any sounds in any order. An odd voice
 * or microphone lowers both likelihoods, and a wrong text only the first. Thread-safe.
 */
public final class Misfit {
  /** Speech counts as this many frames longer, so that chance does not decide for one word. */
  private static final double STEADYING_FRAMES = 30;

  /** Pauses hold clicks and breaths, which are no fault of the text, but say little else. */
  private static final double PAUSE_WEIGHT = 0.5;

  private final int silence;
  private final SenoneMixture anySound;

  public Misfit(Draft model) {
    silence = model.phones.silence();
    anySound = new SenoneMixture(model.monophoneStates());
  }

  /** In nats for each frame of speech. Its zero is arbitrary: compare it between recordings. */
  public double of(Occupancy aligned) {
    Speech speech = aligned.speech;
    SenoneScorer scorer = new SenoneScorer(DIMENSIONS);
    float[][] batch = new float[FRAMES][DIMENSIONS];
    int[] scores = new int[FRAMES];
    long free = 0;
    for (int first = 0; first < speech.frameCount(); first += FRAMES) {
      speech.copyFrames(first, batch);
      scorer.load(batch);
      scorer.score(anySound, scores, 0);
      for (int lane = 0; lane < Math.min(FRAMES, speech.frameCount() - first); lane++) {
        free += scores[lane];
      }
    }
    double spoken = STEADYING_FRAMES;
    for (int state = 0; state < aligned.visits.length; state++) {
      spoken +=
          state / Hmms.STATES == silence
              ? PAUSE_WEIGHT * aligned.visits[state]
              : aligned.visits[state];
    }
    return (free / (double) UNITS_PER_NAT - aligned.logLikelihood) / spoken;
  }
}
