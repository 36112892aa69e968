package org.dikte.acoustic.training;

import java.util.Arrays;
import java.util.List;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.Hmms.Position;

/**
 * The first alignment of a flat start, which needs no model: quiet frames are silence, and the
 * states of the script share the others equally.
 */
public final class EvenAlignment {
  /** A frame is quiet in this lowest part of the range from the pauses to the vowels. */
  private static final float QUIET_PART = 0.25f;

  /** The range leaves out one frame in so many at each end. */
  private static final int OUTLIERS = 20;

  private EvenAlignment() {}

  public static Occupancy of(Speech speech, Draft model) {
    float[] levels = new float[speech.frameCount()];
    for (int t = 0; t < levels.length; t++) {
      levels[t] = speech.loudness(t);
    }
    float[] sorted = levels.clone();
    Arrays.sort(sorted);
    float low = sorted[sorted.length / OUTLIERS];
    float high = sorted[sorted.length - 1 - sorted.length / OUTLIERS];
    float quiet = low + QUIET_PART * (high - low);
    int loudCount = 0;
    for (float level : levels) {
      loudCount += level >= quiet ? 1 : 0;
    }

    List<String> said = speech.script().usualPhones();
    Occupancy occupancy = new Occupancy(speech, model);
    int silence = model.phones.silence();
    long loudSoFar = 0;
    for (int t = 0; t < levels.length; t++) {
      int phone = silence;
      int place = t;
      if (levels[t] >= quiet) {
        place = (int) (loudSoFar++ * said.size() * Hmms.STATES / loudCount);
        phone = model.phones.number(said.get(place / Hmms.STATES));
      }
      int context = Contexts.of(phone, silence, silence, Position.SINGLE) + place % Hmms.STATES;
      int state = Contexts.monophoneState(context);
      occupancy.add(t, context, state, 1);
      occupancy.exits[state] += 1 - model.stays[state]; // Says nothing of durations.
    }
    return occupancy;
  }
}
