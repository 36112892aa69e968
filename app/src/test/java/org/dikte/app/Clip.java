package org.dikte.app;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import org.dikte.corpora.audio.AudioReader;

/** Short recordings. All are synthetic: flite's voice rms reads model-written text. */
enum Clip {
  SENTENCE("sentence.flac", "the heart is normal in size period"),
  UNPUNCTUATED("unpunctuated.flac", "the lungs are clear there is no pleural effusion"),
  NEW_WORD("new-word.flac", "there is a small zorbatrex stent period"),
  HOMOPHONE("homophone.flac", "normal ileum"),
  DISFLUENT(
      "lm/disfluent.flac",
      "there is um a cyst in the right correction left kidney period"
          + " no quadrigloban ligament period end of dictation");

  private final String resource;
  final String said;

  Clip(String resource, String said) {
    this.resource = resource;
    this.said = said;
  }

  Path copyTo(Path folder) throws IOException {
    Path file = folder.resolve(Path.of(resource).getFileName());
    try (InputStream clip = Clip.class.getResourceAsStream(resource)) {
      Files.copy(clip, file, StandardCopyOption.REPLACE_EXISTING);
    }
    return file;
  }

  Signal signal(Path folder) throws IOException {
    try (AudioReader audio = AudioReader.open(copyTo(folder), Signal.RATE)) {
      float[] samples = new float[20 * Signal.RATE];
      return new Signal(Arrays.copyOf(samples, audio.read(samples)));
    }
  }
}
