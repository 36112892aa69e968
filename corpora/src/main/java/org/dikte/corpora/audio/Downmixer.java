package org.dikte.corpora.audio;

import java.util.Arrays;

/**
 * Mixes channels to one. A plain mean would halve speech that is in one channel only, add the other
 * channel's hiss, and cancel channels of opposite phase. So each channel is weighted by its recent
 * amplitude and turned to the phase of the loudest, and the mix gets the loudest channel's level.
 */
final class Downmixer {
  /** The share of the statistics that outlives a block. */
  private static final double MEMORY = 0.9;

  /** A weaker correlation says nothing about phase. */
  private static final double MIN_CORRELATION = 0.5;

  private final int channels;
  private final double[][] covariance;
  private final double[] phase;
  private double[] weights;
  private boolean started;

  Downmixer(int channels) {
    this.channels = channels;
    covariance = new double[channels][channels];
    phase = new double[channels];
    weights = new double[channels];
    Arrays.fill(phase, 1);
    Arrays.fill(weights, 1.0 / channels);
  }

  /** Replaces the start of the interleaved samples by one sample for each frame. */
  void mix(float[] samples, int frames) {
    if (channels == 1) {
      return;
    }
    accumulate(samples, frames);
    double[] previous = weights;
    int loudest = loudest();
    if (covariance[loudest][loudest] > 0) {
      weights = weights(loudest);
      previous = started ? previous : weights;
      started = true;
    }
    // The weights glide over the block, since a jump would be a click.
    for (int frame = 0; frame < frames; frame++) {
      double progress = (double) frame / frames;
      double sum = 0;
      for (int c = 0; c < channels; c++) {
        double weight = previous[c] + progress * (weights[c] - previous[c]);
        sum += weight * samples[frame * channels + c];
      }
      samples[frame] = (float) sum;
    }
  }

  private void accumulate(float[] samples, int frames) {
    for (int a = 0; a < channels; a++) {
      for (int b = 0; b <= a; b++) {
        double sumA = 0;
        double sumB = 0;
        double products = 0;
        for (int i = 0; i < frames * channels; i += channels) {
          sumA += samples[i + a];
          sumB += samples[i + b];
          products += (double) samples[i + a] * samples[i + b];
        }
        covariance[a][b] = MEMORY * covariance[a][b] + products - sumA * sumB / frames;
        covariance[b][a] = covariance[a][b];
      }
    }
  }

  /** Of channels that are about equally loud, the first. */
  private int loudest() {
    int loudest = 0;
    for (int c = 1; c < channels; c++) {
      if (covariance[c][c] > 1.01 * covariance[loudest][loudest]) {
        loudest = c;
      }
    }
    return loudest;
  }

  private double[] weights(int loudest) {
    double energy = covariance[loudest][loudest];
    double[] result = new double[channels];
    for (int c = 0; c < channels; c++) {
      double amplitude = Math.sqrt(Math.max(0, covariance[c][c]));
      if (Math.abs(covariance[c][loudest]) > MIN_CORRELATION * amplitude * Math.sqrt(energy)) {
        phase[c] = phase[loudest] * Math.signum(covariance[c][loudest]);
      }
      result[c] = phase[c] * amplitude;
    }
    double mixEnergy = 0;
    for (int a = 0; a < channels; a++) {
      for (int b = 0; b < channels; b++) {
        mixEnergy += result[a] * result[b] * covariance[a][b];
      }
    }
    double gain = Math.sqrt(energy / Math.max(mixEnergy, energy * energy));
    for (int c = 0; c < channels; c++) {
      result[c] *= gain;
    }
    return result;
  }
}
