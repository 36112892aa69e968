package org.dikte.acoustic.features;

/** Ten milliseconds of audio: its cepstra and their deltas, before mean normalisation. */
final class Frame {
  /** Just above the level of the front end's dither. */
  private static final float DIGITAL_SILENCE_DECIBELS = 35;

  final float[] values;
  final float decibels;

  Frame(float[] values, float decibels) {
    this.values = values;
    this.decibels = decibels;
  }

  boolean isDigitalSilence() {
    return decibels < DIGITAL_SILENCE_DECIBELS;
  }
}
