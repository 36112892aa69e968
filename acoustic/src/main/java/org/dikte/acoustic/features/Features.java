package org.dikte.acoustic.features;

/** Feature vectors as a model scores them. */
public interface Features {
  /** How many frames there are. It grows while audio arrives. */
  int frameCount();

  int dimensions();

  /** A frame that was not recorded is unknown: it is all NaN, and every sound fits it alike. */
  void copyFrame(int frame, float[] into);
}
