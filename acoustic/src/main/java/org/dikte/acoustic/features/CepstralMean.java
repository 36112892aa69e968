package org.dikte.acoustic.features;

import static org.dikte.acoustic.features.FeatureSettings.CEPSTRA;

import java.util.List;

/**
 * The mean cepstrum of a voice and its microphone, as estimated so far. It is taken from speech and
 * the quiet right after it, so that long pauses and digital silence do not pull it down.
 */
final class CepstralMean {
  /** The model's own guess gives way at once to what is heard. */
  private static final int SEED_FRAMES = Integer.getInteger("t.seed", 3);

  /** The past counts for no more than this, so that the mean follows a moved microphone. */
  private static final int MEMORY_FRAMES = Integer.getInteger("t.memory", 500);

  private static final int SPEECH_RANGE_DECIBELS = Integer.getInteger("t.range", 35);
  private static final int TRAILING_FRAMES = Integer.getInteger("t.trail", 50);

  final float[] values;
  private final int frameCount;

  CepstralMean(FeatureSettings settings) {
    this(settings.initialMean(), SEED_FRAMES);
  }

  private CepstralMean(float[] values, int frameCount) {
    this.values = values;
    this.frameCount = frameCount;
  }

  /** The estimate after hearing these frames too. */
  CepstralMean with(List<Frame> frames) {
    float peak = 0;
    for (Frame frame : frames) {
      peak = Math.max(peak, frame.decibels);
    }
    float[] sum = new float[CEPSTRA];
    int count = 0;
    int sinceSpeech = TRAILING_FRAMES;
    for (Frame frame : frames) {
      sinceSpeech = frame.decibels > peak - SPEECH_RANGE_DECIBELS ? 0 : sinceSpeech + 1;
      if (sinceSpeech <= TRAILING_FRAMES && !frame.isDigitalSilence()) {
        for (int d = 0; d < CEPSTRA; d++) {
          sum[d] += frame.values[d];
        }
        count++;
      }
    }
    for (int d = 0; d < CEPSTRA; d++) {
      sum[d] = (sum[d] + values[d] * frameCount) / (count + frameCount);
    }
    return new CepstralMean(sum, Math.min(count + frameCount, MEMORY_FRAMES));
  }
}
