package org.dikte.lm;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.io.WholeFile;

/** A user's model file, in either form: ARPA or binary. */
public final class ModelFile {
  private ModelFile() {}

  /** Reads a model in the form that its content shows. */
  public static NgramModel read(TextFile file) throws IOException {
    return isBinary(file.path()) ? NgramModel.read(file.path()) : Arpa.read(file);
  }

  /** Reads a model and respells its words, as {@link Arpa#read(TextFile, UnaryOperator)} does. */
  public static NgramModel read(TextFile file, UnaryOperator<String> spelling) throws IOException {
    if (!isBinary(file.path())) {
      return Arpa.read(file, spelling);
    }
    NgramModel model = NgramModel.read(file.path());
    if (model.vocabulary().words().stream().anyMatch(word -> !word.equals(spelling.apply(word)))) {
      throw new InputException(
          file.path(), "the case of a binary model cannot be changed; convert it to ARPA first");
    }
    return model;
  }

  private static boolean isBinary(Path path) throws IOException {
    if (startsWith(path, "Trie Language Model") || startsWith(path, "mmap lm ")) {
      throw new InputException(path, "this is a Sphinx or KenLM binary model; use its ARPA form");
    }
    return startsWith(path, NgramModel.KIND);
  }

  /**
   * Writes a model: binary if the name ends in ".bin", and otherwise ARPA. An old file is replaced
   * only by a complete new one, so it may be the file that the model was mapped from.
   */
  public static void write(NgramModel model, Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new InputException(file, "this is a folder; name a file to write");
    }
    boolean binary = file.toString().endsWith(".bin");
    WholeFile.replace(file, binary ? model::write : draft -> Arpa.write(model, draft));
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
