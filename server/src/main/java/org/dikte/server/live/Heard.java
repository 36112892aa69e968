package org.dikte.server.live;

import java.util.List;
import java.util.Optional;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Word;

/**
 * A segment of a take. Its times count from the start of the take.
 *
 * @param endMillis where its stretch of audio ends, and where recognition can be taken up again
 * @param detectedMillis how much of the take had been heard when that end was found
 * @param segment without words, if the neural pass found that there were none after all
 */
record Heard(int number, long endMillis, long detectedMillis, Meaning meaning, Segment segment) {
  private static final Segment NO_WORDS =
      new Segment(List.of(), List.of(new Hypothesis(List.of(), 0)), List.of());

  /** One whose words are yet to be given. */
  Heard(int number, long endMillis, long detectedMillis, Meaning meaning) {
    this(number, endMillis, detectedMillis, meaning, NO_WORDS);
  }

  /** This with the words of a session that began at {@code offsetMillis} of the take. */
  Heard with(Optional<Segment> words, long offsetMillis) {
    Segment segment = words.orElse(NO_WORDS);
    List<Word> shifted = segment.words().stream().map(word -> word.shifted(offsetMillis)).toList();
    return new Heard(
        number,
        endMillis,
        detectedMillis,
        meaning,
        new Segment(shifted, segment.nBest(), List.of()));
  }

  Heard meaning(Meaning other) {
    return new Heard(number, endMillis, detectedMillis, other, segment);
  }

  List<String> words() {
    return segment.nBest().get(0).words();
  }
}
