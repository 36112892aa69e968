package org.dikte.server.live;

import org.dikte.recognizer.Draft;
import org.dikte.reports.commands.Command;
import org.dikte.reports.commands.Commands;
import org.jspecify.annotations.Nullable;

/**
 * What a segment is, other than dictation. It is found while the audio is at hand, and kept.
 *
 * @param letters looked for only while the user spells
 */
record Meaning(@Nullable Command command, @Nullable String letters) {
  static final Meaning DICTATION = new Meaning(null, null);

  static Meaning of(Draft draft, Commands listener, boolean spelling) {
    Command command = draft.heard().flatMap(listener::match).orElse(null);
    boolean spells = spelling && command == null;
    return new Meaning(
        command, spells ? draft.heard().flatMap(listener::spelled).orElse(null) : null);
  }

  boolean isDictation() {
    return command == null && letters == null;
  }
}
