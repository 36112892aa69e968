package org.dikte.learning.training;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.WholeRecording;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;

/**
 * What training takes from an audio file.
 *
 * @param frameCount zero if the file is of no use
 * @param narrow whether it sounds like a telephone
 * @param remarks why it is of no use, or else what a user should know; each names the file
 * @param mean the cepstral mean that was taken from the features
 */
record Sound(
    int frameCount, boolean narrow, List<String> remarks, FloatBuffer mean, FloatBuffer features) {
  private static final FloatBuffer NOTHING = FloatBuffer.allocate(0);

  static Sound of(Path audio, FeatureSettings settings) {
    try {
      WholeRecording whole = WholeRecording.read(audio, settings);
      if (!whole.holdsSpeech()) {
        throw new InputException(audio, "no speech is heard in it");
      }
      if (whole.isUndersampled()) {
        throw new InputException(
            audio, "its sample rate is too low for this model; see the option --telephone");
      }
      return new Sound(
          whole.frameCount(),
          whole.soundsNarrow(),
          whole.warnings().stream().map(warning -> audio + ": " + warning).toList(),
          FloatBuffer.wrap(whole.mean()),
          FloatBuffer.wrap(whole.centred()));
    } catch (IOException e) {
      String problem = InputException.describe(e).replaceAll("\\R", " ");
      return new Sound(0, false, List.of(problem), NOTHING, NOTHING);
    }
  }

  /** All that the checks need. */
  Sound withoutFeatures() {
    return new Sound(frameCount, narrow, remarks, mean, NOTHING);
  }

  /** The features stay in the file. */
  static Sound read(BinaryReader in) throws InputException {
    return new Sound(
        in.readInt(), in.readInt() != 0, in.readStrings(), in.mapFloats(), in.mapFloats());
  }

  void write(BinaryWriter out) throws IOException {
    out.writeInt(frameCount);
    out.writeInt(narrow ? 1 : 0);
    out.writeStrings(remarks);
    out.writeFloats(mean);
    out.writeFloats(features);
  }
}
