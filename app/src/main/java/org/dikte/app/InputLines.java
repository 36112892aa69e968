package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Objects;
import org.apache.commons.io.input.ProxyReader;
import org.dikte.corpora.io.InputException;
import org.jspecify.annotations.Nullable;

/** Standard input for the commands that answer each line as soon as it arrives. */
public final class InputLines {
  private static final char UNDECODABLE = '\uFFFD';
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Four times the JSON of an hour's dictation. */
  private static final int MAX_LINE_CHARS = 20_000_000;

  /** What is done with a line, whose number starts at 1. */
  public interface Handler {
    void handle(long number, String line) throws IOException;
  }

  private InputLines() {}

  /**
   * Hands over each line, and flushes the output whenever no more input is waiting.
   *
   * @param encoding null for UTF-8. It is not detected, since that would wait for later lines
   */
  public static void forEach(Console console, @Nullable Charset encoding, Handler handler)
      throws IOException {
    Charset charset = Objects.requireNonNullElse(encoding, UTF_8);
    var text = new CountedText(new InputStreamReader(console.in(), charset));
    var lines = new BufferedReader(text);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      long number = text.endLine();
      if (line.indexOf(UNDECODABLE) >= 0 || line.indexOf('\0') >= 0) {
        throw new InputException(
            "line " + number + " of the input is not " + charset + " text; name its --encoding");
      }
      handler.handle(number, line.startsWith(BYTE_ORDER_MARK) ? line.substring(1) : line);
      if (!lines.ready()) {
        console.out().flush();
      }
    }
  }

  /** Stops a line that would fill the heap. It counts whole buffers, so the limit is not exact. */
  private static final class CountedText extends ProxyReader {
    private long line = 1;
    private long chars;

    CountedText(Reader in) {
      super(in);
    }

    long endLine() {
      chars = 0;
      return line++;
    }

    @Override
    protected void afterRead(int count) throws InputException {
      chars += count;
      if (chars > MAX_LINE_CHARS) {
        throw new InputException(
            "line "
                + line
                + " of the input is over the limit of 20 million characters; give one report a line");
      }
    }
  }
}
