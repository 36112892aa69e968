package org.dikte.neural;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.neural.wav2vec.Wav2Vec;

/**
 * A neural model on this machine.
 *
 * @param language the code of the language that it was installed for
 * @param precision "int8" or "float32"
 * @param sha256 of the publisher's weights
 */
public record InstalledModel(
    String name, String language, String precision, String sha256, Path folder) {
  private static final String DESCRIPTION = "installed.txt";
  private static final int LINES = 4;

  /**
   * Loads the model, which takes a second or so. Do it once, and share the result.
   *
   * @param threads how many may work on one stretch of audio
   */
  public Wav2Vec open(int threads) throws IOException {
    return new Wav2Vec(folder, name, sha256, threads);
  }

  /** Its size on disk. */
  public long bytes() throws IOException {
    return PathUtils.sizeOfDirectory(folder);
  }

  static InstalledModel read(Path folder) throws IOException {
    Path file = folder.resolve(DESCRIPTION);
    List<String> lines = Files.exists(file) ? Files.readAllLines(file, UTF_8) : List.of();
    if (lines.size() != LINES) {
      throw new InputException(file, "the file is damaged; install or remove this model");
    }
    return new InstalledModel(lines.get(0), lines.get(1), lines.get(2), lines.get(3), folder);
  }

  void write() throws IOException {
    Files.write(folder.resolve(DESCRIPTION), List.of(name, language, precision, sha256), UTF_8);
  }
}
