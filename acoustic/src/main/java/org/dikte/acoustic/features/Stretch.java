package org.dikte.acoustic.features;

import static org.dikte.acoustic.features.FeatureSettings.CEPSTRA;
import static org.dikte.acoustic.features.FeatureSettings.RAW_DIMENSIONS;

import java.util.List;

/** A stretch of speech between pauses, with its cepstral mean removed. */
public final class Stretch implements Features {
  private final long firstFrame;
  private final List<Frame> frames;
  private final float[] transform;
  private final float[] normalised = new float[RAW_DIMENSIONS];
  private float[] mean;

  Stretch(long firstFrame, List<Frame> frames, float[] mean, FeatureSettings settings) {
    this.firstFrame = firstFrame;
    this.frames = frames;
    this.mean = mean;
    this.transform = settings.transform;
  }

  /** Where the stretch starts in its recording. */
  public long firstFrame() {
    return firstFrame;
  }

  @Override
  public int frameCount() {
    return frames.size();
  }

  @Override
  public int dimensions() {
    return transform.length == 0 ? RAW_DIMENSIONS : transform.length / RAW_DIMENSIONS;
  }

  @Override
  public void copyFrame(int frame, float[] into) {
    float[] target = transform.length == 0 ? into : normalised;
    System.arraycopy(frames.get(frame).values, 0, target, 0, RAW_DIMENSIONS);
    for (int d = 0; d < CEPSTRA; d++) {
      target[d] -= mean[d];
    }
    for (int row = 0; row * RAW_DIMENSIONS < transform.length; row++) {
      float sum = 0;
      for (int d = 0; d < RAW_DIMENSIONS; d++) {
        sum += transform[row * RAW_DIMENSIONS + d] * normalised[d];
      }
      into[row] = sum;
    }
  }

  /** Follows the estimate of the mean while the stretch is still being spoken. */
  void updateMean(float[] mean) {
    this.mean = mean;
  }
}
