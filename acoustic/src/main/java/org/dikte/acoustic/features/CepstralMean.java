package org.dikte.acoustic.features;

import java.util.List;

/**
 * The mean cepstrum of a voice and its microphone, as estimated so far. Over a word or two, a plain
 * mean is mostly what was said; so until more is heard, the model's {@link Sounds} explain that
 * away.
 */
final class CepstralMean {
  /** The past counts for no more than this, so that the mean follows a moved microphone. */
  private static final int MEMORY_FRAMES = 500;

  /** From here on the speech itself averages out. */
  private static final int PLAIN_FRAMES = 300;

  /** The weight of the guess that the estimate starts from. */
  private static final int SEED_FRAMES = 40;

  private static final int ITERATIONS = 4;

  final float[] values;
  private final Sounds sounds;
  private final int frameCount;

  /** Starts from a guess. */
  CepstralMean(float[] seed, Sounds sounds) {
    this(seed, sounds, 0);
  }

  private CepstralMean(float[] values, Sounds sounds, int frameCount) {
    this.values = values;
    this.sounds = sounds;
    this.frameCount = frameCount;
  }

  /** The estimate after hearing these cepstra too. */
  CepstralMean with(List<float[]> frames) {
    int count = frames.size();
    if (count == 0) {
      return this;
    }
    float[] own = new float[values.length];
    for (float[] frame : frames) {
      for (int d = 0; d < own.length; d++) {
        own[d] += frame[d] / count;
      }
    }
    float[] mean = blend(own, count);
    for (int i = 0; i < ITERATIONS && frameCount + count < PLAIN_FRAMES; i++) {
      own = sounds.residual(frames, mean);
      for (int d = 0; d < own.length; d++) {
        own[d] += mean[d];
      }
      mean = blend(own, count);
    }
    return new CepstralMean(mean, sounds, Math.min(count + frameCount, MEMORY_FRAMES));
  }

  /** The seed says nothing of the first cepstrum, which is the volume. */
  private float[] blend(float[] own, int count) {
    float[] mean = new float[own.length];
    for (int d = 0; d < mean.length; d++) {
      int past = Math.max(frameCount, d == 0 ? 0 : SEED_FRAMES);
      mean[d] = (own[d] * count + values[d] * past) / (count + past);
    }
    return mean;
  }
}
