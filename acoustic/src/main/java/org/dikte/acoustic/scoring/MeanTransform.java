package org.dikte.acoustic.scoring;

/** Moves the means of a model toward one speaker. */
@FunctionalInterface
public interface MeanTransform {
  /** Changes, in place, the mean of one Gaussian of a phone's codebook for a feature stream. */
  void apply(int phone, int stream, int gaussian, float[] mean);
}
