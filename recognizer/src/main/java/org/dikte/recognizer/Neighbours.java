package org.dikte.recognizer;

import java.util.List;

/**
 * The phones that are known to be said before and after a word, within the frames that are
 * searched. They let the word's edges move, and give them the right context.
 */
public record Neighbours(List<String> before, List<String> after) {
  /** A word on its own, with silence at most around it. */
  public static final Neighbours NONE = new Neighbours(List.of(), List.of());
}
