package org.dikte.acoustic.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Takes the audio of one short utterance, and gives it as one stretch whatever its pauses.
 *
 * <p>A recorder that stops early cuts into the word. Where a clip ends loud, {@linkplain
 * Features#copyFrame unknown} frames stand for what is lost, so that the word need not be squeezed
 * into the part that is there.
 */
public final class Clip {
  /** Faint noise, this far below the peak, makes gated and very clean pauses sound like a room. */
  private static final double ROOM_DECIBELS = 75;

  /** The noise is low-passed with this pole, and then has about the spectrum of a room's. */
  private static final double ROOM_POLE = 0.8;

  /** A clip was cut off if it ends this near its loudest frame, and clear of its quietest. */
  private static final float CUT_BELOW_PEAK_DECIBELS = 15;

  private static final float CUT_ABOVE_FLOOR_DECIBELS = 6;
  private static final int LOST_FRAMES = 15;

  private final FeatureSettings settings;
  private float[] samples = new float[0];
  private int length;

  public Clip(FeatureSettings settings) {
    this.settings = settings;
  }

  /** Takes mono samples at the model's rate, on the scale of 16-bit audio. */
  public void accept(float[] more, int count) {
    if (length + count > samples.length) {
      samples = Arrays.copyOf(samples, Math.max(length + count, 2 * length));
    }
    System.arraycopy(more, 0, samples, length, count);
    length += count;
  }

  public Features finish() {
    float[] recorded = withoutPadding();
    List<Frame> frames = frames(recorded);
    if (!NarrowBand.isNarrow(settings, frames)) {
      frames = frames(withRoomNoise(recorded));
    }
    Channel channel = new Channel(settings).with(frames);
    Stretch heard = new Stretch(0, settings, channel).finish(frames, channel);
    return isCutOff(frames) ? new CutOff(heard) : heard;
  }

  private List<Frame> frames(float[] audio) {
    List<Frame> frames = new ArrayList<>();
    new FrontEnd(settings, frames::add).accept(audio, audio.length);
    return frames;
  }

  /** Padding repeats one value, and is no part of the recording. */
  private float[] withoutPadding() {
    int start = 0;
    int end = length;
    while (end > 1 && samples[end - 2] == samples[end - 1]) {
      end--;
    }
    while (start + 1 < end && samples[start + 1] == samples[start]) {
      start++;
    }
    return Arrays.copyOfRange(samples, start, end);
  }

  private static float[] withRoomNoise(float[] audio) {
    float peak = 0;
    for (float sample : audio) {
      peak = Float.isFinite(sample) ? Math.max(peak, Math.abs(sample)) : peak;
    }
    double level = peak * Math.pow(10, -ROOM_DECIBELS / 20) * Math.sqrt(1 - ROOM_POLE * ROOM_POLE);
    SplittableRandom random = new SplittableRandom(1);
    float[] noisy = new float[audio.length];
    double noise = 0;
    for (int i = 0; i < noisy.length; i++) {
      noise = ROOM_POLE * noise + level * random.nextGaussian();
      noisy[i] = (float) (audio[i] + noise);
    }
    return noisy;
  }

  private static boolean isCutOff(List<Frame> frames) {
    float last = frames.isEmpty() ? 0 : frames.get(frames.size() - 1).decibels;
    return last > Frame.loudest(frames) - CUT_BELOW_PEAK_DECIBELS
        && last > Frame.quietest(frames) + CUT_ABOVE_FLOOR_DECIBELS;
  }

  private record CutOff(Stretch heard) implements Features {
    @Override
    public int frameCount() {
      return heard.frameCount() + LOST_FRAMES;
    }

    @Override
    public int dimensions() {
      return heard.dimensions();
    }

    @Override
    public void copyFrame(int frame, float[] into) {
      if (frame < heard.frameCount()) {
        heard.copyFrame(frame, into);
      } else {
        Arrays.fill(into, 0, dimensions(), Float.NaN);
      }
    }
  }
}
