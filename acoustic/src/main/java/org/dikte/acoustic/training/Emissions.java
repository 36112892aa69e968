package org.dikte.acoustic.training;

import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;
import static org.dikte.acoustic.scoring.AcousticScores.UNITS_PER_NAT;
import static org.dikte.acoustic.scoring.SenoneScorer.FRAMES;

import org.dikte.acoustic.scoring.SenoneMixture;
import org.dikte.acoustic.scoring.SenoneScorer;

/** Senone scores, worked out when they are first asked for. They belong to one thread. */
final class Emissions {
  private static final int MAX_NATS = 700;

  /** {@code exp(-x)} for whole nats and for the units of one. Tables give the same bits always. */
  private static final double[] WHOLE = new double[MAX_NATS + 1];

  private static final double[] FRACTION = new double[UNITS_PER_NAT];

  static {
    for (int nats = 0; nats < MAX_NATS; nats++) {
      WHOLE[nats] = StrictMath.exp(-nats);
    }
    for (int units = 0; units < UNITS_PER_NAT; units++) {
      FRACTION[units] = StrictMath.exp(-units / (double) UNITS_PER_NAT);
    }
  }

  private final SenoneMixture[] senones;
  private final SenoneScorer scorer = new SenoneScorer(DIMENSIONS);
  private final float[][] batch = new float[FRAMES][DIMENSIONS];

  /** As {@code [senone][frame of the batch]}. */
  private final int[] scores;

  /** For each senone, the number of the batch that it was last scored for. */
  private final int[] scoredFor;

  private int batchNumber;
  private int lane;

  Emissions(Draft model) {
    senones = model.senones.toArray(new SenoneMixture[0]);
    scores = new int[senones.length * FRAMES];
    scoredFor = new int[senones.length];
  }

  /** The likelihood of a score that is so far behind another, as a share of that one's. */
  static double ratio(int behind) {
    return WHOLE[Math.min(behind / UNITS_PER_NAT, MAX_NATS)] * FRACTION[behind % UNITS_PER_NAT];
  }

  /** Moves to a recording's first frame, or on to its next. */
  void moveTo(Speech speech, int frame) {
    lane = frame % FRAMES;
    if (lane == 0) {
      speech.copyFrames(frame, batch);
      scorer.load(batch);
      batchNumber++;
    }
  }

  int score(int senone) {
    if (scoredFor[senone] != batchNumber) {
      scoredFor[senone] = batchNumber;
      scorer.score(senones[senone], scores, senone * FRAMES);
    }
    return scores[senone * FRAMES + lane];
  }
}
