package org.dikte.corpora.io;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;

/** Drops byte order marks, and refuses, with its line, what is not text or runs on for too long. */
final class CheckedText extends Reader {
  private final Path file;
  private final DecodingReader in;
  private final long maxLineChars;
  private long line = 1;
  private long column;
  private char previous;

  CheckedText(Path file, DecodingReader in, long maxLineChars) {
    this.file = file;
    this.in = in;
    this.maxLineChars = maxLineChars;
  }

  @Override
  public int read(char[] text, int offset, int length) throws IOException {
    int end = offset;
    while (end == offset && length > 0) {
      int count = in.read(text, offset, length);
      if (count < 0) {
        return count;
      }
      for (int i = offset; i < offset + count; i++) {
        if (text[i] != '\uFEFF') {
          check(text[i]);
          text[end++] = text[i];
        }
      }
    }
    return end - offset;
  }

  private void check(char c) throws InputException {
    if (c == '\n' || c == '\r') {
      line += previous == '\r' && c == '\n' ? 0 : 1;
      column = 0;
    } else if (c == 0 || c == DecodingReader.MALFORMED || ++column > maxLineChars) {
      throw new InputException(file, line, problem(c));
    }
    previous = c;
  }

  private String problem(char c) {
    return switch (c) {
      case 0 -> "this is not plain text, as it has a NUL character; save it as UTF-8";
      case DecodingReader.MALFORMED ->
          "this is not "
              + in.charset()
              + " text; save the file as plain text in UTF-8, or name its --encoding";
      default -> TextFile.tooLong("line") + "; break it into lines";
    };
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
