package org.dikte.learning.profile;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;

/**
 * The running count of what {@link TermReadings} would do for one speaker. Nothing in them is
 * fitted to the recordings, so each recording is a fair test.
 *
 * @param words how many were heard both ways
 * @param squares the sum over the recordings of the square of the errors saved in each
 */
record ReadingTrial(int words, int errors, int saved, int squares) {
  static final ReadingTrial UNTRIED = new ReadingTrial(0, 0, 0, 0);

  private static final String KIND = "dikte-reading-trial";
  private static final int VERSION = 1;

  /** A smaller saving shows no habit, however few words were heard. */
  private static final int LEAST_SAVED = 3;

  /** About an hour. A speaker who has shown no such habit by then does not have it. */
  private static final int ENOUGH_WORDS = 8000;

  ReadingTrial plus(Lesson lesson, Transcript without, Transcript with) {
    int before = errors(lesson, without);
    int saving = before - errors(lesson, with);
    return new ReadingTrial(
        words + (int) lesson.alignedWords().count(),
        errors + before,
        saved + saving,
        squares + saving * saving);
  }

  /** The saving must be more than one standard deviation of what chance would give. */
  boolean isWon() {
    return saved >= LEAST_SAVED && saved > Math.sqrt(squares);
  }

  boolean isOver() {
    return isWon() || words >= ENOUGH_WORDS;
  }

  String evidence() {
    return "saves " + saved + " of " + errors + " errors in " + words + " words";
  }

  /** Words that are heard besides the aligned ones may well have been said, and do not count. */
  private static int errors(Lesson lesson, Transcript heard) {
    ErrorCounts counts =
        Alignment.of(
                lesson.alignedWords().toList(), heard.words().stream().map(Word::text).toList())
            .counts();
    return counts.errors() - counts.insertions();
  }

  static ReadingTrial read(Path file) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    return new ReadingTrial(in.readInt(), in.readInt(), in.readInt(), in.readInt());
  }

  void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      for (int count : new int[] {words, errors, saved, squares}) {
        out.writeInt(count);
      }
    }
  }
}
