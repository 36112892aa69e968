package org.dikte.reports.commands;

import java.util.Locale;

/** What a command asks the editor to do. */
public enum Action {
  /** Deletes the selection, or else what was last dictated. */
  SCRATCH,
  UNDO,
  REDO,
  /** Selects some words of the report. */
  SELECT,
  /** Lists the alternatives for some words, or with none for the selection or the last word. */
  CORRECT,
  /** Takes a numbered entry of the open list. */
  CHOOSE,
  /** Inserts a template. */
  INSERT,
  NEXT_FIELD,
  PREVIOUS_FIELD,
  /** Moves to a heading or a field. */
  GO_TO,
  GO_TO_END,
  SIGN,
  /** Agrees to what an open dialog asks. */
  CONFIRM,
  CANCEL,
  /** Replaces a word by letters, which follow at once or after a pause. */
  SPELL,
  CAP,
  /** Writes words that would otherwise be a mark or a command. */
  LITERAL,
  STOP_LISTENING,
  HELP;

  /** The name in {@code commands.txt} and on the wire, such as {@code next-field}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
