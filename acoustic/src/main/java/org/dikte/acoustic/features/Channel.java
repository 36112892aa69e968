package org.dikte.acoustic.features;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known so far of the way from the mouth to the samples: its width and its colour. */
final class Channel {
  private static final int SPEECH_RANGE_DECIBELS = 35;

  /** In noise, speech is only this upper share of the levels. */
  private static final float SPEECH_SHARE = 0.4f;

  private static final int TRAILING_FRAMES = 50;

  private final FeatureSettings settings;
  private final @Nullable NarrowBand narrow;
  private final CepstralMean mean;

  /** A wide channel of which nothing has been heard. */
  Channel(FeatureSettings settings) {
    this(settings, null, new CepstralMean(settings.initialMean(), settings.sounds));
  }

  private Channel(FeatureSettings settings, @Nullable NarrowBand narrow, CepstralMean mean) {
    this.settings = settings;
    this.narrow = narrow;
    this.mean = mean;
  }

  /** The channel after hearing these frames too. A change of width starts its colour afresh. */
  Channel with(List<Frame> frames) {
    List<Frame> speech = speech(frames);
    boolean heardNarrow = NarrowBand.isNarrow(settings, speech);
    Channel before = heardNarrow == isNarrow() ? this : afresh(heardNarrow);
    List<float[]> cepstra = new ArrayList<>(speech.size());
    for (Frame frame : speech) {
      cepstra.add(before.cepstra(frame));
    }
    return new Channel(settings, before.narrow, before.mean.with(cepstra));
  }

  boolean isNarrow() {
    return narrow != null;
  }

  int cepstrumCount() {
    return mean.values.length;
  }

  /** A frame's cepstra without the channel's colour. */
  float[] normalise(Frame frame) {
    float[] cepstra = cepstra(frame).clone();
    for (int d = 0; d < cepstra.length; d++) {
      cepstra[d] -= mean.values[d];
    }
    return cepstra;
  }

  private Channel afresh(boolean isNarrow) {
    if (!isNarrow) {
      return new Channel(settings);
    }
    NarrowBand band = new NarrowBand(settings);
    return new Channel(
        settings,
        band,
        new CepstralMean(band.mean(settings.initialMean()), settings.sounds.through(band)));
  }

  private float[] cepstra(Frame frame) {
    return narrow == null ? frame.cepstra : narrow.cepstra(frame);
  }

  /** Speech and the quiet right after it, so that long pauses and digital silence do not count. */
  private static List<Frame> speech(List<Frame> frames) {
    float peak = Frame.loudest(frames);
    float range = Math.min(SPEECH_RANGE_DECIBELS, SPEECH_SHARE * (peak - Frame.quietest(frames)));
    List<Frame> speech = new ArrayList<>();
    int sinceSpeech = TRAILING_FRAMES;
    for (Frame frame : frames) {
      sinceSpeech = frame.decibels >= peak - range ? 0 : sinceSpeech + 1;
      if (sinceSpeech <= TRAILING_FRAMES && !frame.isDigitalSilence()) {
        speech.add(frame);
      }
    }
    return speech;
  }
}
