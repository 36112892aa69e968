package org.dikte.acoustic.training;

import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;

import java.nio.FloatBuffer;

/**
 * One recording to learn from.
 *
 * @param features as {@code [frame][dimension]}; as a rule a view of a mapped file
 */
public record Speech(Script script, FloatBuffer features) {
  public int frameCount() {
    return features.limit() / DIMENSIONS;
  }

  void copyFrame(int frame, float[] into) {
    features.get(frame * DIMENSIONS, into);
  }

  /** Fills a batch with the frames from {@code first} on. The last stands for any beyond it. */
  void copyFrames(int first, float[][] batch) {
    for (int lane = 0; lane < batch.length; lane++) {
      copyFrame(Math.min(first + lane, frameCount() - 1), batch[lane]);
    }
  }

  /** The first cepstrum, which rises with the level. */
  float loudness(int frame) {
    return features.get(frame * DIMENSIONS);
  }
}
