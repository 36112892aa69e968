package org.dikte.corpora.io;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A user's text file. This is the one place where bytes become text.
 *
 * @param encoding the encoding that the user declared, or null to detect it
 */
public record TextFile(Path path, @Nullable Charset encoding) {
  /** The most of a file that a reader holds at once: a line, a row, a message or a report. */
  public static final int MAX_PIECE_CHARS = 5_000_000;

  private static final int BUFFER_BYTES = 1 << 16;
  private static final byte[] GZIP_SIGNATURE = {0x1F, (byte) 0x8B};

  public static TextFile of(Path path) {
    return new TextFile(path, null);
  }

  /** Words a refusal of something that is over {@link #MAX_PIECE_CHARS}, such as a "line". */
  public static String tooLong(String piece) {
    return "this " + piece + " is longer than the limit of 5 million characters";
  }

  /**
   * Streams the text, unpacked if it is gzipped, and without byte order marks. Reading fails with
   * an {@link InputException} at bytes that are not text in the encoding, and at a line of over
   * {@link #MAX_PIECE_CHARS}.
   */
  public BufferedReader open() throws IOException {
    return new BufferedReader(open(MAX_PIECE_CHARS));
  }

  /** The same with lines of any length, for a parser that never holds a line. */
  public Reader openUnlimited() throws IOException {
    return open(Long.MAX_VALUE);
  }

  private Reader open(long maxLineChars) throws IOException {
    if (Files.isDirectory(path)) {
      throw new InputException(path, "this is a folder, not a text file");
    }
    InputStream file = Files.newInputStream(path);
    try {
      return new CheckedText(path, new DecodingReader(unpacked(file), encoding), maxLineChars);
    } catch (IOException e) {
      file.close();
      throw new InputException(path, "the file is damaged or unreadable", e);
    }
  }

  private InputStream unpacked(InputStream file) throws IOException {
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
    return new BufferedInputStream(gzipped ? new LimitedGzip(path, in) : in, BUFFER_BYTES);
  }
}
