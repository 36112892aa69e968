package org.dikte.acoustic.features;

import static org.dikte.acoustic.features.FeatureSettings.RAW_DIMENSIONS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A stretch of speech between pauses, as a model hears it: cepstra without the colour of the
 * channel, their deltas and their double deltas. A finished stretch may be shared by threads.
 */
public final class Stretch implements Features {
  /** A frame's double deltas look this far to both sides. */
  private static final int REACH = 3;

  private final long firstFrame;
  private final float[] transform;
  private final List<float[]> cepstra = new ArrayList<>();
  private final int width;
  private int frameCount;

  Stretch(long firstFrame, FeatureSettings settings, Channel channel) {
    this.width = channel.cepstrumCount();
    this.firstFrame = firstFrame;
    this.transform = settings.transform;
  }

  /** Where the stretch starts in its recording. */
  public long firstFrame() {
    return firstFrame;
  }

  @Override
  public int frameCount() {
    return frameCount;
  }

  @Override
  public int dimensions() {
    return transform.length == 0 ? 3 * width : transform.length / RAW_DIMENSIONS;
  }

  @Override
  public void copyFrame(int frame, float[] into) {
    float[] raw = transform.length == 0 ? into : new float[RAW_DIMENSIONS];
    System.arraycopy(at(frame), 0, raw, 0, width);
    Arrays.fill(raw, width, 3 * width, 0);
    addChange(frame - 2, frame + 2, raw, width);
    addChange(frame - 1, frame + REACH, raw, 2 * width);
    addChange(frame + 1, frame - REACH, raw, 2 * width);
    for (int row = 0; row * RAW_DIMENSIONS < transform.length; row++) {
      float sum = 0;
      for (int d = 0; d < RAW_DIMENSIONS; d++) {
        sum += transform[row * RAW_DIMENSIONS + d] * raw[d];
      }
      into[row] = sum;
    }
  }

  /** Whether frames of this channel are as wide as this stretch's. */
  boolean suits(Channel channel) {
    return channel.cepstrumCount() == width;
  }

  /** Takes those of the frames that are new. The last few wait for their right context. */
  void extend(List<Frame> frames, Channel channel) {
    while (cepstra.size() < frames.size()) {
      cepstra.add(channel.normalise(frames.get(cepstra.size())));
    }
    frameCount = Math.max(0, cepstra.size() - REACH);
  }

  /** Takes the last frames. */
  Stretch finish(List<Frame> frames, Channel channel) {
    extend(frames, channel);
    frameCount = cepstra.size();
    return this;
  }

  private float[] at(int frame) {
    return cepstra.get(Math.max(0, Math.min(frame, cepstra.size() - 1)));
  }

  private void addChange(int fromFrame, int toFrame, float[] into, int offset) {
    float[] from = at(fromFrame);
    float[] to = at(toFrame);
    for (int d = 0; d < width; d++) {
      into[offset + d] += to[d] - from[d];
    }
  }
}
