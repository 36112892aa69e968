package org.dikte.acoustic.features;

import java.util.List;

/** Ten milliseconds of audio, before any normalisation. */
final class Frame {
  /** Just above the level of the front end's dither. */
  private static final float DIGITAL_SILENCE_DECIBELS = 35;

  /** The power in each mel band, after noise removal. */
  final double[] bands;

  final float[] cepstra;
  final float decibels;

  Frame(double[] bands, double[] cepstra, float decibels) {
    this.bands = bands;
    this.cepstra = new float[cepstra.length];
    for (int i = 0; i < cepstra.length; i++) {
      this.cepstra[i] = (float) cepstra[i];
    }
    this.decibels = decibels;
  }

  static float loudest(List<Frame> frames) {
    float decibels = 0;
    for (Frame frame : frames) {
      decibels = Math.max(decibels, frame.decibels);
    }
    return decibels;
  }

  static float quietest(List<Frame> frames) {
    float decibels = Float.MAX_VALUE;
    for (Frame frame : frames) {
      decibels = Math.min(decibels, frame.decibels);
    }
    return decibels;
  }

  boolean isDigitalSilence() {
    return decibels < DIGITAL_SILENCE_DECIBELS;
  }
}
