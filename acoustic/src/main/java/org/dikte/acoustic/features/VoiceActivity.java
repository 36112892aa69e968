package org.dikte.acoustic.features;

import java.util.Arrays;
import java.util.List;

/**
 * Tells speech from steady noise by how the level moves, never by the level itself, so that a very
 * quiet recording is treated like a loud one.
 */
final class VoiceActivity {
  private static final float MARGIN_DECIBELS = 6;
  private static final float SMOOTHING = 0.3f;

  /** The noise floor is the lowest level in the last one to two windows of this length. */
  private static final int FLOOR_WINDOW_FRAMES = 150;

  /** Anything shorter is a click. */
  private static final int SHORTEST_SPEECH_FRAMES = 7;

  /** Audio this short may be a word without its pauses, which is quiet only at its very edges. */
  private static final int TRIMMED_WORD_FRAMES = 50;

  private float level = Float.NaN;
  private float floor = Float.MAX_VALUE;
  private float previousFloor = Float.MAX_VALUE;
  private int windowFrames;

  /** Takes the next frame, and says whether it stands out from the noise floor. */
  boolean isActive(Frame frame) {
    level = Float.isNaN(level) ? frame.decibels : level + SMOOTHING * (frame.decibels - level);
    if (++windowFrames == FLOOR_WINDOW_FRAMES) {
      windowFrames = 0;
      previousFloor = floor;
      floor = level;
    }
    floor = Math.min(floor, level);
    return level > Math.min(floor, previousFloor) + MARGIN_DECIBELS;
  }

  /** Whether the level moves as in speech. Noise that starts after digital silence does not. */
  static boolean holdsSpeech(List<Frame> frames) {
    float[] levels = new float[frames.size()];
    int count = 0;
    for (Frame frame : frames) {
      if (!frame.isDigitalSilence()) {
        levels[count++] = frame.decibels;
      }
    }
    if (count < SHORTEST_SPEECH_FRAMES) {
      return false;
    }
    Arrays.sort(levels, 0, count);
    boolean trimmed = count == frames.size() && count < TRIMMED_WORD_FRAMES;
    float floor = levels[trimmed ? Math.min(1, count / 10) : count / 10];
    return levels[count - SHORTEST_SPEECH_FRAMES] > floor + MARGIN_DECIBELS;
  }
}
