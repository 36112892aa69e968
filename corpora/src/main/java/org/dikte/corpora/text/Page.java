package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.dikte.corpora.text.FormattedText.Piece;
import org.dikte.corpora.text.FormattedText.Repair;
import org.dikte.corpora.text.FormattedText.Span;
import org.dikte.corpora.text.Segment.Role;

/** Sets segments down as text, with their spaces and the capital that starts a sentence. */
final class Page {
  private final Locale locale;
  private final StringBuilder text = new StringBuilder();
  private final List<Piece> pieces = new ArrayList<>();
  private Role previous = Role.LINE_BREAK;
  private boolean capitalNext = true;

  Page(Locale locale) {
    this.locale = locale;
  }

  void add(Segment segment, Span tokens) {
    Role role = segment.role();
    boolean endsInThisMark =
        role == Role.STOP
            && previous == Role.WORD
            && pieces.get(pieces.size() - 1).text().endsWith(segment.text());
    if (!endsInThisMark) {
      boolean midLine = !text.isEmpty() && text.charAt(text.length() - 1) != '\n';
      if (midLine && previous.takesSpaceAfter() && role.takesSpaceBefore()) {
        text.append(' ');
      }
      String written = capitalNext ? capitalized(segment.text()) : segment.text();
      pieces.add(new Piece(written, text.length(), tokens));
      text.append(written);
    }
    if (role != Role.OPENING_MARK && role != Role.CLOSING_MARK) {
      capitalNext = role.opensSentence() || role == Role.TITLE;
    }
    previous = role;
  }

  FormattedText finish(List<Repair> repairs) {
    return new FormattedText(text.toString(), pieces, repairs);
  }

  /** Forms such as pH and eGFR keep their case. */
  private String capitalized(String word) {
    if (word.isEmpty() || (word.length() > 1 && Character.isUpperCase(word.charAt(1)))) {
      return word;
    }
    return word.substring(0, 1).toUpperCase(locale) + word.substring(1);
  }
}
