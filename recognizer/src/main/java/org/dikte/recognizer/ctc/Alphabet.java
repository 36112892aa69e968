package org.dikte.recognizer.ctc;

import java.util.List;

/**
 * What a network can write.
 *
 * @param tokens in the order of its outputs. Those of one character are its letters.
 * @param blank the token for a frame without a letter
 * @param separator the token between words
 */
public record Alphabet(List<String> tokens, int blank, int separator) {
  public Alphabet {
    tokens = List.copyOf(tokens);
  }

  public boolean isLetter(int token) {
    return token != blank && token != separator && tokens.get(token).length() == 1;
  }
}
