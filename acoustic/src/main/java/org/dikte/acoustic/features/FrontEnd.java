package org.dikte.acoustic.features;

import edu.cmu.sphinx.frontend.DataStartSignal;
import edu.cmu.sphinx.frontend.denoise.Denoise;
import edu.cmu.sphinx.frontend.filter.Preemphasizer;
import edu.cmu.sphinx.frontend.frequencywarp.MelFrequencyFilterBank;
import edu.cmu.sphinx.frontend.util.DataUtil;
import edu.cmu.sphinx.frontend.window.RaisedCosineWindower;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * Sphinx4's cepstral front end, for audio that is pushed into it. The frames do not depend on how
 * the audio was cut into buffers.
 */
final class FrontEnd {
  private static final float WINDOW_MILLIS = 25.625f;
  private static final double PREEMPHASIS = 0.97;

  private final int shiftSamples;
  private final Consumer<Frame> frames;
  private final Stages toBands;
  private final Stages denoise;
  private final Stages toCepstra;

  /** Seeded noise below the last bit, which gives digital silence a finite logarithm. */
  private final SplittableRandom dither = new SplittableRandom(1);

  private double[] block;
  private int filled;
  private double decibels;

  FrontEnd(FeatureSettings settings, Consumer<Frame> frames) {
    int sampleRate = settings.sampleRate();
    int windowSamples = DataUtil.getSamplesPerWindow(sampleRate, WINDOW_MILLIS);
    this.frames = frames;
    shiftSamples = DataUtil.getSamplesPerShift(sampleRate, FeatureSettings.FRAME_MILLIS);
    block = new double[windowSamples];
    toBands =
        new Stages(
            settings,
            List.of(
                new Preemphasizer(PREEMPHASIS),
                new RaisedCosineWindower(0.46, WINDOW_MILLIS, FeatureSettings.FRAME_MILLIS),
                new PowerSpectrum(sampleRate, windowSamples, PREEMPHASIS, this::setLevel),
                new MelFrequencyFilterBank(
                    settings.number("-lowerf"), settings.number("-upperf"), settings.bandCount())));
    toBands.signal(new DataStartSignal(sampleRate));
    denoise =
        new Stages(
            settings,
            settings.text("-remove_noise").equals("yes")
                ? List.of(new Denoise(0.7, 0.995, 0.5, 0.85, 0.2, 20, 4)) // Sphinx4's defaults.
                : List.of());
    toCepstra = Stages.cepstra(settings);
  }

  /** Takes mono samples at the model's rate, on the scale of 16-bit audio. */
  void accept(float[] samples, int count) {
    for (int i = 0; i < count; i++) {
      float sample = Float.isFinite(samples[i]) ? samples[i] : 0;
      block[filled++] = sample + dither.nextInt() * 0x1p-32;
      if (filled == block.length) {
        emit(toBands.apply(block));
        block = new double[shiftSamples];
        filled = 0;
      }
    }
  }

  private void setLevel(double decibels) {
    this.decibels = decibels;
  }

  private void emit(double[] noisyBands) {
    double[] bands = denoise.apply(noisyBands);
    double[] cepstra = toCepstra.apply(bands.clone());
    frames.accept(new Frame(bands, cepstra, (float) decibels));
  }
}
