package org.dikte.acoustic.features;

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

  boolean isDigitalSilence() {
    return decibels < DIGITAL_SILENCE_DECIBELS;
  }
}
