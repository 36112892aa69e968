package org.dikte.acoustic.features;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes audio as it arrives and hands on stretches of speech, cut at pauses. It holds one stretch
 * at most, so memory does not grow with the recording.
 */
public final class Segmenter {
  /** For files: long stretches give a steadier mean, and fewer first words without a context. */
  public static final int FILE_STRETCH_MILLIS = 10_000;

  private static final int PAUSE_FRAMES = 50;

  /** A pause this long ends even a short stretch. */
  private static final int LONG_PAUSE_FRAMES = 150;

  /** Quiet kept on both sides of speech, for weak consonants. */
  private static final int MARGIN_FRAMES = 25;

  /** Speech without a pause is cut here, at the quietest spot of its second half. */
  private static final int LONGEST_FRAMES = 3000;

  private static final int QUIET_SPOT_FRAMES = 16;

  /** An open stretch's channel takes all its frames to estimate, so it waits for this many more. */
  private static final double OPEN_CHANNEL_GROWTH = 1.2;

  private final FeatureSettings settings;
  private final int shortestFrames;
  private final Consumer<Stretch> stretches;
  private final FrontEnd frontEnd;
  private final VoiceActivity activity = new VoiceActivity();
  private Channel channel;
  private List<Frame> frames = new ArrayList<>();
  private long firstFrame;
  private int quietFrames;

  /** A recording may start in the middle of a word, before there is a floor to compare with. */
  private boolean speaking = true;

  private @Nullable Stretch open;
  private Channel openChannel;
  private int framesOfOpenChannel;

  /**
   * Starts a recording.
   *
   * @param shortestMillis an ordinary pause does not end a stretch that is shorter than this
   */
  public Segmenter(FeatureSettings settings, int shortestMillis, Consumer<Stretch> stretches) {
    this.settings = settings;
    this.shortestFrames = shortestMillis / FeatureSettings.FRAME_MILLIS;
    this.stretches = stretches;
    this.channel = new Channel(settings);
    this.openChannel = channel;
    this.frontEnd = new FrontEnd(settings, this::add);
  }

  /** Takes mono samples at the model's rate, on the scale of 16-bit audio. */
  public void accept(float[] samples, int count) {
    frontEnd.accept(samples, count);
  }

  /** Ends the recording, and hands on the last stretch. */
  public void finish() {
    if (speaking) {
      cut(endOfSpeech());
    }
  }

  /**
   * The stretch being spoken. It is the same, growing, object until that stretch is handed on, or
   * turns out to have another bandwidth.
   */
  public Optional<Stretch> open() {
    if (open != null && frames.size() < framesOfOpenChannel * OPEN_CHANNEL_GROWTH) {
      open.extend(frames, openChannel);
      return Optional.of(open);
    }
    if (!speaking || !VoiceActivity.holdsSpeech(frames)) {
      return Optional.empty();
    }
    openChannel = channel.with(frames);
    framesOfOpenChannel = frames.size();
    if (open == null || !open.suits(openChannel)) {
      open = new Stretch(firstFrame, settings, openChannel);
    }
    open.extend(frames, openChannel);
    return Optional.of(open);
  }

  private void add(Frame frame) {
    frames.add(frame);
    boolean active = activity.isActive(frame);
    quietFrames = active ? 0 : quietFrames + 1;
    speaking |= active;
    if (!speaking) {
      if (frames.size() > MARGIN_FRAMES) {
        frames.remove(0);
        firstFrame++;
      }
    } else if (quietFrames >= (frames.size() < shortestFrames ? LONG_PAUSE_FRAMES : PAUSE_FRAMES)) {
      cut(endOfSpeech());
      speaking = false;
    } else if (frames.size() == LONGEST_FRAMES) {
      cut(quietestSpot());
    }
  }

  /** A stretch that was never active may still be a word that starts loud and fades. */
  private int endOfSpeech() {
    int trailing = quietFrames < frames.size() ? quietFrames : 0;
    return frames.size() - Math.max(0, trailing - MARGIN_FRAMES);
  }

  private int quietestSpot() {
    int best = frames.size();
    float lowest = Float.MAX_VALUE;
    for (int end = frames.size() / 2; end <= frames.size(); end++) {
      float sum = 0;
      for (int i = end - QUIET_SPOT_FRAMES; i < end; i++) {
        sum += frames.get(i).decibels;
      }
      if (sum < lowest) {
        lowest = sum;
        best = end - QUIET_SPOT_FRAMES / 2;
      }
    }
    return best;
  }

  private void cut(int end) {
    List<Frame> speech = List.copyOf(frames.subList(0, end));
    long start = firstFrame;
    frames = new ArrayList<>(frames.subList(end, frames.size()));
    firstFrame += end;
    open = null;
    if (VoiceActivity.holdsSpeech(speech)) {
      channel = channel.with(speech);
      stretches.accept(new Stretch(start, settings, channel).finish(speech, channel));
    }
  }
}
