package org.dikte.lm;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPOutputStream;
import org.dikte.corpora.io.TextFile;

/** The ARPA text form of a back-off model, which other toolkits read and write. */
public final class Arpa {
  private static final int GZIP_BUFFER_BYTES = 1 << 16;

  private Arpa() {}

  /**
   * Reads a model. A missing back-off weight is zero, a missing prefix of an n-gram gets the
   * probability that backing off gives it, and {@code <UNK>} is {@code <unk>}. Words are in NFC.
   */
  public static NgramModel read(TextFile file) throws IOException {
    return read(file, TokenReader::composed);
  }

  /**
   * Reads a model and respells its words, for instance in lower case. Where two n-grams become one,
   * the likelier is kept and the model is normalised again.
   */
  public static NgramModel read(TextFile file, UnaryOperator<String> spelling) throws IOException {
    try (var in = new TokenReader(file)) {
      return new ArpaReader(in, spelling).read();
    }
  }

  /** Writes a model in UTF-8, gzipped if the file's name ends in ".gz". */
  public static void write(NgramModel model, Path file) throws IOException {
    var writer = new ArpaWriter(model);
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream out =
            file.toString().endsWith(".gz")
                ? new GZIPOutputStream(plain, GZIP_BUFFER_BYTES)
                : plain) {
      writer.write(out);
    }
  }
}
