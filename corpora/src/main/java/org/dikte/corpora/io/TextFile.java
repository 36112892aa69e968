package org.dikte.corpora.io;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A user's text file. This is the one place where bytes become text.
 *
 * @param encoding the encoding that the user declared, or null to detect it
 */
public record TextFile(Path path, @Nullable Charset encoding) {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final byte[] GZIP_SIGNATURE = {0x1F, (byte) 0x8B};

  public static TextFile of(Path path) {
    return new TextFile(path, null);
  }

  /**
   * Streams the text, unpacked if it is gzipped, and without byte order marks. Reading fails with
   * an {@link InputException} at bytes that are not text in the encoding.
   */
  public BufferedReader open() throws IOException {
    if (Files.isDirectory(path)) {
      throw new InputException(path, "this is a folder, not a text file");
    }
    InputStream file = Files.newInputStream(path);
    try {
      return new BufferedReader(new DecodingReader(this, unpacked(file)));
    } catch (IOException e) {
      file.close();
      throw new InputException(path, "the file is damaged or unreadable", e);
    }
  }

  private static InputStream unpacked(InputStream file) throws IOException {
    PushbackInputStream in =
        new PushbackInputStream(file, GZIP_SIGNATURE.length) {
          /** Asking a pipe would fail, and gzip only looks for a further member if told "some". */
          @Override
          public int available() {
            return 1;
          }
        };
    byte[] head = in.readNBytes(GZIP_SIGNATURE.length);
    in.unread(head);
    boolean gzipped = Arrays.equals(head, GZIP_SIGNATURE);
    return new BufferedInputStream(
        gzipped ? new GZIPInputStream(in, BUFFER_BYTES) : in, BUFFER_BYTES);
  }
}
