package org.dikte.app.acoustic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.SphinxModel;
import org.dikte.acoustic.training.SphinxFiles;
import org.dikte.recognizer.ModelFolder;

/** Finds the acoustic model that an argument names. */
final class SoundsChoice {
  private SoundsChoice() {}

  /** Takes a Sphinx model's folder, a Dikte model's folder, or a bundled model's code. */
  static AcousticModel read(Path name) throws IOException {
    if (Files.exists(name.resolve(SphinxFiles.DEFINITION))) {
      return SphinxModel.compile(name);
    }
    boolean code = !Files.exists(name) && name.toString().matches("[a-z]{2,3}");
    return (code ? ModelFolder.bundled(name.toString()) : ModelFolder.open(name)).readAcoustic();
  }
}
