package org.dikte.server.live;

/**
 * The page's message that starts a run.
 *
 * @param applied the last segment that the page has acted on
 * @param dictate a segment that is text however it sounds, or 0
 * @param spelling whether the page is waiting for letters
 */
record Cursor(long run, int applied, String before, String after, int dictate, boolean spelling) {
  static final int MAX_BEFORE = 2000;
  static final int MAX_AFTER = 200;

  /** Keeps only the text that is near. */
  Cursor {
    before = before.substring(Math.max(0, before.length() - MAX_BEFORE));
    after = after.substring(0, Math.min(after.length(), MAX_AFTER));
  }
}
