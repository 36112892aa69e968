package org.dikte.acoustic.features;

import java.util.ArrayList;
import java.util.List;

/** Takes the audio of one short utterance, and gives it as one stretch whatever its pauses. */
public final class Clip {
  private final FeatureSettings settings;
  private final List<Frame> frames = new ArrayList<>();
  private final FrontEnd frontEnd;

  public Clip(FeatureSettings settings) {
    this.settings = settings;
    this.frontEnd = new FrontEnd(settings, frames::add);
  }

  /** Takes mono samples at the model's rate, on the scale of 16-bit audio. */
  public void accept(float[] samples, int count) {
    frontEnd.accept(samples, count);
  }

  public Stretch finish() {
    Channel channel = new Channel(settings).with(frames);
    return new Stretch(0, settings, channel).finish(frames, channel);
  }
}
