package org.dikte.learning.experiment.isolated;

import java.util.Arrays;
import java.util.Random;

/** Adds Gaussian white noise at a ratio to the level of the speech. */
public final class WhiteNoise {
  private static final int BLOCK_SAMPLES = 160;

  /** A block within 20 dB of the loudest is speech. */
  private static final double SPEECH_RANGE = 0.01;

  private WhiteNoise() {}

  /** Silence around the word does not count toward its level, so padding changes nothing. */
  public static void add(float[] samples, double snrDecibels, long seed) {
    double deviation = Math.sqrt(speechPower(samples) / Math.pow(10, snrDecibels / 10));
    Random random = new Random(seed);
    for (int i = 0; i < samples.length; i++) {
      samples[i] += (float) (deviation * random.nextGaussian());
    }
  }

  private static double speechPower(float[] samples) {
    double[] powers = new double[samples.length / BLOCK_SAMPLES];
    for (int i = 0; i < powers.length * BLOCK_SAMPLES; i++) {
      powers[i / BLOCK_SAMPLES] += (double) samples[i] * samples[i] / BLOCK_SAMPLES;
    }
    double floor = SPEECH_RANGE * Arrays.stream(powers).max().orElse(0);
    return Arrays.stream(powers).filter(power -> power >= floor).average().orElse(0);
  }
}
