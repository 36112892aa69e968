package org.dikte.corpora.audio;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Changes the sample rate of mono audio as it arrives, with TarsosDSP's windowed-sinc filter. The
 * output is not shifted in time, and equal rates cost only a copy. One instance serves one stream.
 */
public final class Resampler {
  private static final int MIN_RATE = 4000;
  private static final int MAX_RATE = 384_000;

  private final double factor;
  private final be.tarsos.dsp.resample.@Nullable Resampler filter;

  /**
   * Makes a resampler between two rates, in hertz.
   *
   * @throws IllegalArgumentException unless it {@link #supports} both
   */
  public Resampler(int fromRate, int toRate) {
    if (!supports(fromRate) || !supports(toRate)) {
      throw new IllegalArgumentException(
          "cannot resample " + fromRate + " Hz to " + toRate + " Hz; use 4 to 384 kHz");
    }
    factor = (double) toRate / fromRate;
    filter = fromRate == toRate ? null : new be.tarsos.dsp.resample.Resampler(true, factor, factor);
  }

  /** Whether the rate is between 4 and 384 kHz. */
  public static boolean supports(int sampleRate) {
    return sampleRate >= MIN_RATE && sampleRate <= MAX_RATE;
  }

  /**
   * Takes the first {@code count} samples, and returns the output that is ready. The filter holds
   * back a few milliseconds.
   */
  public float[] push(float[] samples, int count) {
    return process(samples, count, false);
  }

  /** Ends the stream, and returns what was held back. */
  public float[] finish() {
    return process(new float[0], 0, true);
  }

  private float[] process(float[] samples, int count, boolean last) {
    if (filter == null) {
      return Arrays.copyOf(samples, count);
    }
    int room = (int) ((count + 2.0 * filter.getFilterWidth()) * factor) + 2;
    FloatBuffer output = FloatBuffer.allocate(room);
    filter.process(factor, FloatBuffer.wrap(samples, 0, count), last, output);
    return Arrays.copyOf(output.array(), output.position());
  }
}
