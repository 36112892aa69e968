package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.List;

/** One side of a rule: literal text, and slots in angle brackets. */
record Template(List<Chunk> chunks) {
  /** A stretch of literal text, or the name in a slot. */
  record Chunk(String text, boolean slot) {}

  static Template parse(String side) {
    List<Chunk> chunks = new ArrayList<>(2);
    int done = 0;
    for (int open = side.indexOf('<'); open >= 0; open = side.indexOf('<', open + 1)) {
      int close = side.indexOf('>', open);
      if (close > open && Character.isLetterOrDigit(side.charAt(open + 1)) && open >= done) {
        addLiteral(side.substring(done, open), chunks);
        chunks.add(new Chunk(side.substring(open + 1, close), true));
        done = close + 1;
      }
    }
    addLiteral(side.substring(done), chunks);
    return new Template(chunks);
  }

  /** {@code \n} is a line break, and a backslash before another character is dropped. */
  private static void addLiteral(String text, List<Chunk> chunks) {
    if (!text.isEmpty()) {
      boolean escapes = text.indexOf('\\') >= 0;
      chunks.add(new Chunk(escapes ? text.replace("\\n", "\n").replace("\\", "") : text, false));
    }
  }
}
