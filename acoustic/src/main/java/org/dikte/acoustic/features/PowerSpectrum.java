package org.dikte.acoustic.features;

import be.tarsos.dsp.util.fft.FloatFFT;
import edu.cmu.sphinx.frontend.BaseDataProcessor;
import edu.cmu.sphinx.frontend.Data;
import edu.cmu.sphinx.frontend.DoubleData;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for Sphinx4's Fourier transform, which is built on objects and would cost as much as
 * all acoustic scoring. It also measures each frame's level, before noise removal changes it.
 */
final class PowerSpectrum extends BaseDataProcessor {
  private static final int SPEECH_LOW_HERTZ = 200;
  private static final int SPEECH_HIGH_HERTZ = 3500;

  private final FloatFFT transform;
  private final float[] samples;

  /** Reused for each frame: the filter bank is done with it before it asks for the next. */
  private final double[] power;

  /** Picks the band of voiced speech and undoes pre-emphasis, which would favour hiss. */
  private final double[] levelWeights;

  private final DoubleConsumer levels;

  /** Makes the stage; {@code levels} receives each frame's level in decibels. */
  PowerSpectrum(int sampleRate, int windowSamples, double preemphasis, DoubleConsumer levels) {
    int points = Integer.highestOneBit(windowSamples - 1) * 2;
    this.transform = new FloatFFT(points);
    this.samples = new float[points];
    this.power = new double[points / 2 + 1];
    this.levels = levels;
    this.levelWeights = new double[points * SPEECH_HIGH_HERTZ / sampleRate];
    for (int bin = points * SPEECH_LOW_HERTZ / sampleRate; bin < levelWeights.length; bin++) {
      double cosine = Math.cos(2 * Math.PI * bin / points);
      levelWeights[bin] = 1 / (1 + preemphasis * preemphasis - 2 * preemphasis * cosine);
    }
  }

  @Override
  public @Nullable Data getData() {
    Data data = getPredecessor().getData();
    if (!(data instanceof DoubleData window)) {
      return data;
    }
    double[] values = window.getValues();
    for (int i = 0; i < values.length; i++) {
      samples[i] = (float) values[i];
    }
    Arrays.fill(samples, values.length, samples.length, 0);
    transform.realForward(samples);
    // The first pair holds the real values of the lowest and the highest bin.
    power[0] = samples[0] * samples[0];
    power[power.length - 1] = samples[1] * samples[1];
    for (int bin = 1; bin < power.length - 1; bin++) {
      power[bin] =
          samples[2 * bin] * samples[2 * bin] + samples[2 * bin + 1] * samples[2 * bin + 1];
    }
    double total = 0;
    for (int bin = 0; bin < levelWeights.length; bin++) {
      total += power[bin] * levelWeights[bin];
    }
    levels.accept(10 * Math.log10(1 + total));
    return new DoubleData(power, window.getSampleRate(), window.getFirstSampleNumber());
  }
}
