package org.dikte.lm;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.text.Normalizer;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/** Streams the lines of a file as tokens between spaces, without making a string of each. */
final class TokenReader implements Closeable {
  private static final int BUFFER_CHARS = 1 << 16;
  private static final int MAX_TOKEN_CHARS = 1000;

  private final Path path;
  private final Reader reader;
  private final char[] buffer = new char[BUFFER_CHARS];
  private int limit;
  // The current token is buffer[start, end), and reading goes on from its end.
  private int start;
  private int end;
  private int hashCode;
  private long line;

  TokenReader(TextFile file) throws IOException {
    path = file.path();
    reader = file.openUnlimited();
  }

  /** Moves to the first token of the next line that has one. Returns false at the end. */
  boolean nextLine() throws IOException {
    if (line == 0) {
      line = 1;
    } else {
      while (nextToken()) {
        start = end;
      }
    }
    char previous = 0;
    while (!nextToken()) {
      if (end == limit) {
        return false;
      }
      char lineBreak = buffer[end++];
      line += previous == '\r' && lineBreak == '\n' ? 0 : 1;
      previous = lineBreak;
    }
    return true;
  }

  /** Moves to the next token of this line. Returns false if there is none. */
  boolean nextToken() throws IOException {
    while (true) {
      if (limit - end <= MAX_TOKEN_CHARS) {
        refill();
      }
      if (end == limit || buffer[end] == '\n' || buffer[end] == '\r') {
        return false;
      }
      if (!isSpace(buffer[end])) {
        scanToken();
        return true;
      }
      end++;
    }
  }

  private void scanToken() throws InputException {
    int position = end;
    int hash = 0;
    while (position < limit && !isSpace(buffer[position])) {
      hash = 31 * hash + buffer[position++];
    }
    start = end;
    end = position;
    hashCode = hash;
    if (end - start > MAX_TOKEN_CHARS) {
      throw problem(
          "a word is longer than the limit of " + MAX_TOKEN_CHARS + " characters; is this text?");
    }
  }

  private void refill() throws IOException {
    System.arraycopy(buffer, end, buffer, 0, limit - end);
    limit -= end;
    end = 0;
    int read = 0;
    while (read >= 0 && limit <= MAX_TOKEN_CHARS) {
      read = reader.read(buffer, limit, buffer.length - limit);
      limit += Math.max(read, 0);
    }
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || (c >= 0xA0 && Character.isSpaceChar(c));
  }

  String token() {
    return new String(buffer, start, end - start);
  }

  /** A word with each accent and its letter as one character, however the file has them. */
  static String composed(String word) {
    return Normalizer.normalize(word, Normalizer.Form.NFC);
  }

  int length() {
    return end - start;
  }

  char charAt(int index) {
    return buffer[start + index];
  }

  /** The token's id in a table, or -1. */
  int find(WordTable table) {
    return table.find(buffer, start, end, hashCode);
  }

  /** An error at the current line. */
  InputException problem(String problem) {
    return new InputException(path, line, problem);
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
