package org.dikte.corpora.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decodes bytes in the declared encoding, or in the one that ICU detects. ASCII tells ICU nothing,
 * so it is asked where the first other byte appears.
 */
final class DecodingReader extends Reader {
  /** Stands for undecodable bytes. Unlike U+FFFD, it is never part of a text. */
  static final char MALFORMED = '\uFFFF';

  /** As much as ICU looks at. */
  private static final int SAMPLE_BYTES = 8000;

  /** The code pages that we read, by the ISO encodings that they extend. */
  private static final Map<String, String> WINDOWS =
      Map.of("ISO-8859-1", "windows-1252", "ISO-8859-9", "windows-1254");

  /** ICU's confidence in UTF-8 when it saw a multi-byte letter and nothing malformed. */
  private static final int WELL_FORMED = 80;

  /** ICU's confidence in UTF-16 for any few bytes. */
  private static final int NO_EVIDENCE = 10;

  private final InputStream in;
  private final byte[] ascii = new byte[SAMPLE_BYTES / 2];
  private @Nullable Charset charset;
  private @Nullable Reader decoder;

  /** Takes a stream that supports marks. */
  DecodingReader(InputStream in, @Nullable Charset declared) {
    this.in = in;
    charset = declared;
  }

  @Nullable Charset charset() {
    return charset;
  }

  @Override
  public int read(char[] text, int offset, int length) throws IOException {
    if (charset == null) {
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
      charset = detect(in.readNBytes(SAMPLE_BYTES));
      in.reset();
    }
    if (decoder == null) {
      decoder =
          new InputStreamReader(
              in,
              charset
                  .newDecoder()
                  .onMalformedInput(CodingErrorAction.REPLACE)
                  .onUnmappableCharacter(CodingErrorAction.REPLACE)
                  .replaceWith(String.valueOf(MALFORMED)));
    }
    return decoder.read(text, offset, length);
  }

  /**
   * ICU's best match. It rates code pages by how common the words are, which in one short English
   * text of ten outscores the far stronger evidence of well-formed UTF-8; so that comes first.
   */
  private static Charset detect(byte[] sample) {
    return Arrays.stream(new CharsetDetector().setText(sample).detectAll())
        .filter(match -> !match.getName().startsWith("UTF-") || match.getConfidence() > NO_EVIDENCE)
        .sorted(Comparator.comparing(match -> !isWellFormedUtf8(match)))
        .map(match -> WINDOWS.getOrDefault(match.getName(), match.getName()))
        .filter(name -> name.startsWith("UTF-") || WINDOWS.containsValue(name))
        .findFirst()
        .map(Charset::forName)
        .orElse(Charset.forName("windows-1252"));
  }

  private static boolean isWellFormedUtf8(CharsetMatch match) {
    return match.getName().equals("UTF-8") && match.getConfidence() >= WELL_FORMED;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
