package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Objects;
import org.dikte.corpora.io.InputException;
import org.jspecify.annotations.Nullable;

/** Standard input for the commands that answer each line as soon as it arrives. */
public final class InputLines {
  private static final char UNDECODABLE = '\uFFFD';
  private static final String BYTE_ORDER_MARK = "\uFEFF";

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
    var lines = new BufferedReader(new InputStreamReader(console.in(), charset));
    long number = 0;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      number++;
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
}
