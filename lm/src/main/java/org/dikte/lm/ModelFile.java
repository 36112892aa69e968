package org.dikte.lm;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/** A user's model file, in either form: ARPA or binary. */
public final class ModelFile {
  private ModelFile() {}

  /** Reads a model in the form that its content shows. */
  public static NgramModel read(TextFile file) throws IOException {
    Path path = file.path();
    if (startsWith(path, "Trie Language Model") || startsWith(path, "mmap lm ")) {
      throw new InputException(path, "this is a Sphinx or KenLM binary model; use its ARPA form");
    }
    return startsWith(path, NgramModel.KIND) ? NgramModel.read(path) : Arpa.read(file);
  }

  /**
   * Writes a model: binary if the name ends in ".bin", and otherwise ARPA. An old file is replaced
   * only by a complete new one, so it may be the file that the model was mapped from.
   */
  public static void write(NgramModel model, Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new InputException(file, "this is a folder; name a file to write");
    }
    if (!Files.isRegularFile(file)) {
      writeInPlace(model, file);
      return;
    }
    Path target = file.toRealPath();
    Path partial =
        target.resolveSibling("." + ProcessHandle.current().pid() + "-" + file.getFileName());
    try {
      writeInPlace(model, partial);
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static void writeInPlace(NgramModel model, Path file) throws IOException {
    if (file.toString().endsWith(".bin")) {
      model.write(file);
    } else {
      Arpa.write(model, file);
    }
  }

  /** A pipe is not looked at, since it cannot be read twice. */
  private static boolean startsWith(Path file, String signature) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(signature.length()), signature.getBytes(US_ASCII));
    }
  }
}
