package org.dikte.server.live;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.dikte.recognizer.Word;
import org.jspecify.annotations.Nullable;

/** The segments that were dictated at one place, and the text that the page has for them. */
final class Run {
  final Cursor cursor;
  private final Scribe scribe;
  private final Surroundings place;
  private final NavigableMap<Integer, Part> parts = new TreeMap<>();
  private Written written = Written.NOTHING;

  /** The place behind the text, for words that are still being spoken; made when it is needed. */
  private @Nullable Surroundings behind;

  private record Part(Heard heard, boolean supplyMarks) {}

  Run(Cursor cursor, Scribe scribe) {
    this.cursor = cursor;
    this.scribe = scribe;
    this.place = scribe.between(cursor.before(), cursor.after());
  }

  boolean holds(int segment) {
    return parts.containsKey(segment);
  }

  /** Adds a segment, or gives it other words. The last segment decides about marks for all. */
  Edit put(Heard heard, boolean supplyMarks) {
    parts.put(heard.number(), new Part(heard, supplyMarks));
    Written old = written;
    rewrite();
    return Edit.between(old, written, scribe);
  }

  /** Forgets the segments that the page dropped. */
  void keepUpTo(int segment) {
    if (parts.higherKey(segment) != null) {
      parts.tailMap(segment, false).clear();
      rewrite();
    }
  }

  /** How words would be written behind the run. */
  String preview(List<String> words) {
    if (behind == null) {
      behind = scribe.between(cursor.before() + written.text().substring(0, written.caret()), "");
    }
    List<Said> speech = new ArrayList<>();
    words.forEach(
        word -> speech.add(new Said(0, new Word(word, 0, 0, 1, List.of(), Optional.empty()))));
    return scribe.write(behind, speech, false).text();
  }

  private void rewrite() {
    List<Said> speech = new ArrayList<>();
    parts.forEach(
        (number, part) ->
            part.heard().segment().words().forEach(word -> speech.add(new Said(number, word))));
    written =
        parts.isEmpty()
            ? Written.NOTHING
            : scribe.write(place, speech, parts.lastEntry().getValue().supplyMarks());
    behind = null;
  }
}
