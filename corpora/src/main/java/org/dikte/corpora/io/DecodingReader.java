package org.dikte.corpora.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * The stream behind {@link TextFile}. ASCII reads the same in every candidate encoding and tells
 * ICU nothing, so it passes through, and ICU is asked once, where the first other byte appears.
 */
final class DecodingReader extends Reader {
  /** As much as ICU looks at. */
  private static final int SAMPLE_BYTES = 8000;

  /** ICU's names for the encodings that we read. Windows' code pages extend the ISO ones. */
  private static final Map<String, String> CANDIDATES =
      Map.of(
          "UTF-8", "UTF-8",
          "UTF-16LE", "UTF-16LE",
          "UTF-16BE", "UTF-16BE",
          "UTF-32LE", "UTF-32LE",
          "UTF-32BE", "UTF-32BE",
          "ISO-8859-1", "windows-1252",
          "windows-1252", "windows-1252",
          "ISO-8859-9", "windows-1254",
          "windows-1254", "windows-1254");

  /** ICU's confidence in UTF-8 when it saw a multi-byte letter and nothing malformed. */
  private static final int WELL_FORMED = 80;

  /** Stands for undecodable bytes. Unlike U+FFFD, it is never part of a text. */
  private static final char MALFORMED = '\uFFFF';

  private final TextFile file;
  private final InputStream in;
  private final byte[] ascii = new byte[SAMPLE_BYTES / 2];
  private @Nullable InputStreamReader decoder;
  private String encodingName = "";
  private long line = 1;

  DecodingReader(TextFile file, InputStream in) {
    this.file = file;
    this.in = in;
    if (file.encoding() != null) {
      decoder = decoder(file.encoding());
    }
  }

  @Override
  public int read(char[] text, int offset, int length) throws IOException {
    try {
      int kept = 0;
      while (kept == 0 && length > 0) {
        int count = decode(text, offset, length);
        if (count < 0) {
          return count;
        }
        kept = check(text, offset, count);
      }
      return kept;
    } catch (EOFException | ZipException e) {
      throw new InputException(file.path(), "the gzip data is cut off or damaged", e);
    }
  }

  private int decode(char[] text, int offset, int length) throws IOException {
    if (decoder == null) {
      in.mark(SAMPLE_BYTES);
      int count = in.read(ascii, 0, Math.min(length, ascii.length));
      int plain = 0;
      for (; plain < count && ascii[plain] > 0; plain++) {
        text[offset + plain] = (char) ascii[plain];
      }
      if (plain >= count) {
        return count;
      }
      in.reset();
      byte[] sample = in.readNBytes(SAMPLE_BYTES);
      in.reset();
      decoder = decoder(detect(sample));
    }
    return decoder.read(text, offset, length);
  }

  /**
   * ICU's best match among the candidates. It rates the code pages by how common the words are, so
   * plain English could outscore the far stronger evidence of well-formed UTF-8.
   */
  private static Charset detect(byte[] sample) {
    return Charset.forName(
        Arrays.stream(new CharsetDetector().setText(sample).detectAll())
            .filter(match -> CANDIDATES.containsKey(match.getName()))
            .min(Comparator.comparing(match -> !isWellFormedUtf8(match)))
            .map(match -> CANDIDATES.get(match.getName()))
            .orElse("windows-1252"));
  }

  private static boolean isWellFormedUtf8(CharsetMatch match) {
    return match.getName().equals("UTF-8") && match.getConfidence() >= WELL_FORMED;
  }

  private InputStreamReader decoder(Charset charset) {
    encodingName = charset.name();
    return new InputStreamReader(
        in,
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(MALFORMED)));
  }

  /** Counts lines, refuses what is not text, drops byte order marks, and returns what is left. */
  private int check(char[] text, int offset, int count) throws InputException {
    int end = offset;
    for (int i = offset; i < offset + count; i++) {
      char c = text[i];
      if (c == '\n') {
        line++;
      } else if (c == 0) {
        throw new InputException(
            file.path(),
            line,
            "this is not plain text, as it has a NUL character; save it as UTF-8");
      } else if (c == MALFORMED) {
        throw new InputException(
            file.path(),
            line,
            "this is not "
                + encodingName
                + " text; save the file as plain text in UTF-8, or name its --encoding");
      }
      if (c != '\uFEFF') {
        text[end++] = c;
      }
    }
    return end - offset;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
