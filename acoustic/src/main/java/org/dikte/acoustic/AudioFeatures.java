package org.dikte.acoustic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.acoustic.features.AudioLimit;
import org.dikte.acoustic.features.Clip;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.features.Segmenter;
import org.dikte.acoustic.features.Stretch;

/** The features of whole recordings, for those who score them more than once. */
public final class AudioFeatures {

  private AudioFeatures() {}

  /** A short recording, such as one word, as a single stretch. It may have no frames. */
  public static Features ofClip(AcousticModel model, Path file) throws IOException {
    Clip clip = new Clip(model.settings());
    AudioLimit.NONE.read(file, model.settings().sampleRate(), clip::accept);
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
    AudioLimit.NONE.read(file, model.settings().sampleRate(), segmenter::accept);
    segmenter.finish();
    return stretches;
  }
}
