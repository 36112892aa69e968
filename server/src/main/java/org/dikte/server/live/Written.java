package org.dikte.server.live;

import java.util.List;
import org.dikte.corpora.text.FormattedText;
import org.dikte.corpora.text.FormattedText.Span;
import org.dikte.corpora.text.Token;

/**
 * Speech as it is written at one place.
 *
 * @param caret the length of the text without the space that parts it from what follows
 * @param tokens what was formatted, with the lead in front; all spans count these
 */
record Written(
    String text,
    int caret,
    List<Piece> pieces,
    List<FormattedText.Repair> repairs,
    List<Token> tokens) {
  static final Written NOTHING = new Written("", 0, List.of(), List.of(), List.of());

  /** A word or phrase that was spoken, and its offset in the text. */
  record Piece(int at, String text, Span tokens, List<Said> said) {
    int end() {
      return at + text.length();
    }

    boolean sameAs(Piece other) {
      return at == other.at && text.equals(other.text) && said.equals(other.said);
    }
  }
}
