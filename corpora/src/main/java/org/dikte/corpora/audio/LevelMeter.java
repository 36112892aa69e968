package org.dikte.corpora.audio;

import be.tarsos.dsp.AudioEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Watches the level of a recording, and speaks up only when it is bad enough to cost words. */
final class LevelMeter {
  /** Here the loudest speech is only 50 dB above the rounding noise of 16-bit samples. */
  private static final double QUIET_DBFS = -50;

  private static final float CLIPPED_SAMPLE = 0.98f * Decoder.FULL_SCALE;

  /** A few clipped peaks do no harm. */
  private static final double CLIPPED_SHARE = 0.01;

  private double loudestRms;
  private long samples;
  private long clipped;

  void add(float[] block, int count) {
    float[] filled = count == block.length ? block : Arrays.copyOf(block, count);
    loudestRms = Math.max(loudestRms, AudioEvent.calculateRMS(filled));
    samples += count;
    for (float sample : filled) {
      if (Math.abs(sample) >= CLIPPED_SAMPLE) {
        clipped++;
      }
    }
  }

  List<String> warnings() {
    if (samples == 0) {
      return List.of();
    }
    if (loudestRms == 0) {
      return List.of("the recording holds only digital silence; check the microphone");
    }
    double dbfs = 20 * Math.log10(loudestRms / Decoder.FULL_SCALE);
    if (dbfs < QUIET_DBFS) {
      return List.of(
          "the recording is very quiet (at most "
              + Math.round(dbfs)
              + " dBFS); raise the input level or move closer to the microphone");
    }
    if (clipped > CLIPPED_SHARE * samples) {
      return List.of(
          String.format(
              Locale.ROOT,
              "the recording is clipped (%.0f%% of its samples); lower the input level",
              100.0 * clipped / samples));
    }
    return List.of();
  }
}
