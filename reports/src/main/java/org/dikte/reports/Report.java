package org.dikte.reports;

import java.util.List;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;

/**
 * A dictation as it is written, tied to what was said.
 *
 * @param pieces the words, phrases, marks and line breaks of the text, in order
 */
public record Report(String text, List<Piece> pieces, List<Repair> repairs, Transcript transcript) {
  /**
   * A stretch of the text that came from one phrase, such as {@code 5.7 x 2.2 cm}.
   *
   * @param offset where it starts in the text
   * @param said empty for a mark or a line break that was not spoken
   */
  public record Piece(String text, int offset, List<Word> said) {}

  /** A spoken correction that was applied, as in "right correction left". */
  public record Repair(List<Word> replaced, List<Word> replacing) {}
}
