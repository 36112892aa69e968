package org.dikte.server.live;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.dikte.recognizer.Word;
import org.jspecify.annotations.Nullable;

/**
 * The segments that were dictated at one place, and the text that the page has for them. Each new
 * one has the run written again, so the start of a long run is sealed, and counts as its
 * surroundings.
 */
final class Run {
  /** A minute of speech stays open, which is more than the neural pass can be behind. */
  private static final int OPEN_WORDS = 200;

  final Cursor cursor;
  private final Scribe scribe;

  private final NavigableMap<Integer, Part> parts = new TreeMap<>();
  private Surroundings place;
  private Written written = Written.NOTHING;

  /** The length of the text in front of {@code written}. */
  private int sealed;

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
    Edit edit = Edit.between(old, written, scribe).shifted(sealed);
    sealStart();
    return edit;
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
      behind = scribe.between(place.before() + written.text().substring(0, written.caret()), "");
    }
    List<Said> speech = new ArrayList<>();
    words.forEach(
        word ->
            speech.add(new Said(0, new Word(word, 0, 0, 1, List.of(), Optional.empty()), false)));
    return scribe.write(behind, speech, false).text();
  }

  private void rewrite() {
    written = write(place, parts);
    behind = null;
  }

  /** Seals at the start of a segment, and only where the rest is then written just as it is now. */
  private void sealStart() {
    List<Written.Piece> pieces = written.pieces();
    int first = pieces.size() - OPEN_WORDS;
    if (first < OPEN_WORDS) {
      return;
    }
    int segment = pieces.get(first).said().get(0).segment();
    while (first > 0 && pieces.get(first - 1).said().get(0).segment() == segment) {
      first--;
    }
    String start = written.text().substring(0, pieces.get(first).at()).stripTrailing();
    Surroundings later =
        scribe.between(StringUtils.right(place.before() + start, Cursor.MAX_BEFORE), place.after());
    Written rest = write(later, parts.tailMap(segment, true));
    if (written.text().equals(start + rest.text())) {
      parts.headMap(segment).clear();
      place = later;
      written = rest;
      sealed += start.length();
    }
  }

  private Written write(Surroundings where, NavigableMap<Integer, Part> segments) {
    List<Said> speech = new ArrayList<>();
    segments.forEach(
        (number, part) ->
            part.heard()
                .segment()
                .words()
                .forEach(
                    word ->
                        speech.add(new Said(number, word, part.heard().doubts().include(word)))));
    return segments.isEmpty()
        ? Written.NOTHING
        : scribe.write(where, speech, segments.lastEntry().getValue().supplyMarks());
  }
}
