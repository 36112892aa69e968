package org.dikte.acoustic.features;

import static org.dikte.acoustic.features.FeatureSettings.CEPSTRA;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.io.InputException;

/** A recording with none of its pauses cut out, as training and forced alignment need it. */
public final class WholeRecording {
  /** All frames are held in memory, and so are the paths through them. */
  public static final int MAX_MINUTES = 15;

  /** Cepstra, their deltas and their double deltas. */
  public static final int DIMENSIONS = FeatureSettings.RAW_DIMENSIONS;

  private static final AudioLimit LIMIT = new AudioLimit(MAX_MINUTES * 60, "split it and its text");

  /** A pause counts toward the mean for this long, as it does in recognition. */
  private static final int PAUSE_FRAMES = 50;

  private static final List<String> FRONT_END_PARAMETERS =
      List.of(
          "-samprate", "-lowerf", "-upperf", "-nfilt", "-transform", "-lifter", "-remove_noise");

  private final FeatureSettings settings;
  private final List<Frame> frames;
  private final int sourceSampleRate;
  private final List<String> warnings;

  private WholeRecording(FeatureSettings settings, List<Frame> frames, AudioLimit.Read read) {
    this.settings = settings;
    this.frames = frames;
    this.sourceSampleRate = read.sourceSampleRate();
    this.warnings = read.warnings();
  }

  /**
   * Reads an audio file of any format.
   *
   * @throws InputException if it is unreadable, or longer than {@link #MAX_MINUTES}
   */
  public static WholeRecording read(Path file, FeatureSettings settings) throws IOException {
    List<Frame> frames = new ArrayList<>();
    FrontEnd frontEnd = new FrontEnd(settings, frames::add);
    return new WholeRecording(
        settings, frames, LIMIT.read(file, settings.sampleRate(), frontEnd::accept));
  }

  /** The lines of {@code feat.params} that make a Sphinx decoder's cepstra like these. */
  public static List<String> frontEndParameters(FeatureSettings settings) {
    return FRONT_END_PARAMETERS.stream().map(name -> name + " " + settings.text(name)).toList();
  }

  /** Whether a model with these settings scores {@link #centred} features as they are. */
  public static boolean suits(FeatureSettings settings) {
    return settings.transform.length == 0;
  }

  public int frameCount() {
    return frames.size();
  }

  /** What a user should know about the audio, such as that it was cut off. */
  public List<String> warnings() {
    return warnings;
  }

  public boolean holdsSpeech() {
    return VoiceActivity.holdsSpeech(frames);
  }

  /** Whether the file's rate is too low to hold the upper mel bands. */
  public boolean isUndersampled() {
    return sourceSampleRate < 2 * settings.number("-upperf");
  }

  /** Whether the upper bands are empty. A word or two without a hiss may seem so by chance. */
  public boolean soundsNarrow() {
    return NarrowBand.isNarrow(settings, frames);
  }

  /** The features as recognition normalises them, which takes a trained model's settings. */
  public Features asRecognised() {
    Channel channel = new Channel(settings).with(frames);
    return new Stretch(0, settings, channel).finish(frames, channel);
  }

  /** The features less the recording's own {@link #mean}, as {@code [frame][dimension]}. */
  public float[] centred() {
    Channel unheard = new Channel(settings);
    Features features = new Stretch(0, settings, unheard).finish(frames, unheard);
    float[] mean = mean();
    float[] values = new float[frames.size() * DIMENSIONS];
    float[] frame = new float[DIMENSIONS];
    for (int t = 0; t < frames.size(); t++) {
      features.copyFrame(t, frame);
      for (int d = 0; d < CEPSTRA; d++) {
        frame[d] = frames.get(t).cepstra[d] - mean[d];
      }
      System.arraycopy(frame, 0, values, t * DIMENSIONS, DIMENSIONS);
    }
    return values;
  }

  /** The mean cepstrum, without digital silence and long pauses. */
  public float[] mean() {
    VoiceActivity activity = new VoiceActivity();
    float[] sum = new float[CEPSTRA];
    int count = 0;
    int quietFrames = 0;
    for (Frame frame : frames) {
      quietFrames = activity.isActive(frame) ? 0 : quietFrames + 1;
      if (quietFrames <= PAUSE_FRAMES && !frame.isDigitalSilence()) {
        count++;
        for (int d = 0; d < CEPSTRA; d++) {
          sum[d] += frame.cepstra[d];
        }
      }
    }
    for (int d = 0; d < CEPSTRA; d++) {
      sum[d] /= Math.max(1, count);
    }
    return sum;
  }
}
