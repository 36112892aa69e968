package org.dikte.acoustic.features;

/** Feature vectors as a model scores them. */
public interface Features {
  /** How many frames there are. It grows while audio arrives. */
  int frameCount();

  int dimensions();

  void copyFrame(int frame, float[] into);
}
