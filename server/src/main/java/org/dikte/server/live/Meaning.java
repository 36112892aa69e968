package org.dikte.server.live;

import java.io.IOException;
import org.dikte.recognizer.Draft;
import org.dikte.reports.commands.Command;
import org.dikte.reports.commands.CommandListener;
import org.dikte.reports.commands.Tape;
import org.jspecify.annotations.Nullable;

/**
 * What a segment is, other than dictation. It is found while the audio is at hand, and kept.
 *
 * @param letters looked for only while the user spells
 */
record Meaning(@Nullable Command command, @Nullable String letters) {
  static final Meaning DICTATION = new Meaning(null, null);

  static Meaning of(Draft draft, Tape tape, CommandListener listener, boolean spelling)
      throws IOException {
    Command command = listener.match(draft, tape).orElse(null);
    boolean spells = spelling && command == null;
    return new Meaning(command, spells ? listener.spelled(draft, tape).orElse(null) : null);
  }

  boolean isDictation() {
    return command == null && letters == null;
  }
}
