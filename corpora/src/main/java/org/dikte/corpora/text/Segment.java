package org.dikte.corpora.text;

/** What the atoms from {@code start} up to {@code end} are written as. */
record Segment(Role role, String text, int start, int end) {
  /** How a segment sits among its neighbours. */
  enum Role {
    WORD,
    TITLE,
    PREFIX,
    SUFFIX,
    JOINING_MARK,
    OPENING_MARK,
    CLOSING_MARK,
    PAUSE_MARK,
    COLON,
    STOP,
    LINE_BREAK,
    HEADING,
    ITEM;

    boolean takesSpaceBefore() {
      return switch (this) {
        case WORD, TITLE, PREFIX, OPENING_MARK, HEADING, ITEM -> true;
        default -> false;
      };
    }

    boolean takesSpaceAfter() {
      return this != PREFIX && this != JOINING_MARK && this != OPENING_MARK;
    }

    /** Whether what follows is the start of a sentence. */
    boolean opensSentence() {
      return switch (this) {
        case COLON, STOP, LINE_BREAK, HEADING, ITEM -> true;
        default -> false;
      };
    }

    /** Whether a mark can follow. */
    boolean isText() {
      return this == WORD || this == SUFFIX || this == CLOSING_MARK;
    }
  }
}
