package org.dikte.corpora.text;

import java.util.List;

/**
 * A dictation as it is written.
 *
 * @param pieces the words, phrases, marks and line breaks of the text in order, without the spaces
 * @param repairs the spoken corrections that were applied
 */
public record FormattedText(String text, List<Piece> pieces, List<Repair> repairs) {
  public FormattedText {
    pieces = List.copyOf(pieces);
    repairs = List.copyOf(repairs);
  }

  /** The tokens from index {@code from} up to, but without, index {@code to}. */
  public record Span(int from, int to) {
    public boolean isEmpty() {
      return from == to;
    }
  }

  /**
   * A stretch of the text that came from one phrase, such as {@code 5.7 x 2.2 cm}.
   *
   * @param offset where it begins in the whole text
   * @param tokens what was said; empty for a mark or line break that the formatter added
   */
  public record Piece(String text, int offset, Span tokens) {}

  /** In "right correction left", the word "right" is replaced and "left" is replacing. */
  public record Repair(
      Span replaced, Span replacing, List<String> replacedWords, List<String> replacingWords) {
    public Repair {
      replacedWords = List.copyOf(replacedWords);
      replacingWords = List.copyOf(replacingWords);
    }
  }
}
