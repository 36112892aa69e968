package org.dikte.corpora.io;

import com.ibm.icu.text.CharsetDetector;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A user's text file. This is the one place where bytes become text.
 *
 * @param encoding the encoding that the user declared, or null to detect it
 */
public record TextFile(Path path, @Nullable Charset encoding) {
  public static TextFile of(Path path) {
    return new TextFile(path, null);
  }

  /** Opens the text, without its byte order mark. */
  public BufferedReader open() throws IOException {
    byte[] bytes = Files.readAllBytes(path);
    String text =
        encoding == null
            ? new CharsetDetector().getString(bytes, null)
            : new String(bytes, encoding);
    return new BufferedReader(new StringReader(text.replace("\uFEFF", "")));
  }
}
