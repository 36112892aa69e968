package org.dikte.recognizer;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dikte.acoustic.features.AudioLimit;
import org.dikte.acoustic.features.Clip;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.features.Segmenter;
import org.dikte.acoustic.features.Stretch;

/** The audio of one word or phrase, held whole. */
public final class ShortRecording {
  public static final int MAX_SECONDS = 30;

  private static final AudioLimit LIMIT = new AudioLimit(MAX_SECONDS, "cut it to the one word");

  private final FeatureSettings settings;
  private final float[] samples;
  private final List<String> warnings;

  private ShortRecording(FeatureSettings settings, float[] samples, List<String> warnings) {
    this.settings = settings;
    this.samples = samples;
    this.warnings = warnings;
  }

  /** Reads a file of any format, of {@link #MAX_SECONDS} at most. */
  public static ShortRecording read(Path audio, FeatureSettings settings) throws IOException {
    FloatArrayList samples = new FloatArrayList();
    AudioLimit.Read read =
        LIMIT.read(
            audio,
            settings.sampleRate(),
            (more, count) -> samples.addElements(samples.size(), more, 0, count));
    return new ShortRecording(settings, samples.toFloatArray(), read.warnings());
  }

  /** What was wrong with the file, such as a missing end. */
  public List<String> warnings() {
    return warnings;
  }

  /** This recording after a change to a copy of its samples, which are at the model's rate. */
  public ShortRecording changed(Consumer<float[]> change) {
    float[] copy = samples.clone();
    change.accept(copy);
    return new ShortRecording(settings, copy, warnings);
  }

  public Features features() {
    Clip clip = new Clip(settings);
    clip.accept(samples, samples.length);
    return clip.finish();
  }

  boolean holdsSpeech() {
    List<Stretch> stretches = new ArrayList<>();
    Segmenter segmenter = new Segmenter(settings, 0, stretches::add);
    segmenter.accept(samples, samples.length);
    segmenter.finish();
    return !stretches.isEmpty();
  }
}
