package org.dikte.acoustic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.dikte.acoustic.features.Clip;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.features.Segmenter;
import org.dikte.acoustic.features.Stretch;
import org.dikte.corpora.audio.AudioReader;

/** The features of whole recordings, for those who score them more than once. */
public final class AudioFeatures {
  private static final int BUFFER_SAMPLES = 1 << 14;

  private AudioFeatures() {}

  /** A short recording, such as one word, as a single stretch. It may have no frames. */
  public static Features ofClip(AcousticModel model, Path file) throws IOException {
    Clip clip = new Clip(model.settings());
    read(model, file, clip::accept);
    return clip.finish();
  }

  /** The same for mono samples at the model's rate, on the scale of 16-bit audio. */
  public static Features ofClip(AcousticModel model, float[] samples) {
    Clip clip = new Clip(model.settings());
    clip.accept(samples, samples.length);
    return clip.finish();
  }

  /** The stretches of speech in a dictation, cut and normalised as for its transcription. */
  public static List<Stretch> ofDictation(AcousticModel model, Path file) throws IOException {
    List<Stretch> stretches = new ArrayList<>();
    Segmenter segmenter =
        new Segmenter(model.settings(), Segmenter.FILE_STRETCH_MILLIS, stretches::add);
    read(model, file, segmenter::accept);
    segmenter.finish();
    return stretches;
  }

  private static void read(AcousticModel model, Path file, ObjIntConsumer<float[]> samples)
      throws IOException {
    try (AudioReader audio = AudioReader.open(file, model.settings().sampleRate())) {
      float[] buffer = new float[BUFFER_SAMPLES];
      for (int count = audio.read(buffer); count >= 0; count = audio.read(buffer)) {
        samples.accept(buffer, count);
      }
    }
  }
}
