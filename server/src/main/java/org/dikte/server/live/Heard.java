package org.dikte.server.live;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.dikte.server.proofreading.Doubts;

/**
 * A segment of a take. Its times count from the start of the take.
 *
 * @param endMillis where its stretch of audio ends, and where recognition can be taken up again
 * @param detectedMillis how much of the take had been heard when that end was found
 * @param segment without words, if the neural pass found that there were none after all
 */
record Heard(
    int number,
    long endMillis,
    long detectedMillis,
    Meaning meaning,
    Segment segment,
    Doubts doubts) {
  private static final Segment NO_WORDS =
      new Segment(List.of(), List.of(new Hypothesis(List.of(), 0)), List.of());

  /** One whose words are yet to be given. */
  Heard(int number, long endMillis, long detectedMillis, Meaning meaning) {
    this(number, endMillis, detectedMillis, meaning, NO_WORDS, Doubts.NONE);
  }

  /** This with the words of a session that began at {@code offsetMillis} of the take. */
  Heard with(Optional<Segment> words, long offsetMillis, Function<Transcript, Doubts> judge) {
    Segment segment = words.orElse(NO_WORDS);
    List<Word> shifted = segment.words().stream().map(word -> word.shifted(offsetMillis)).toList();
    Segment inTake = new Segment(shifted, segment.nBest(), List.of());
    Doubts found = judge.apply(new Transcript(List.of(inTake), List.of()));
    return new Heard(number, endMillis, detectedMillis, meaning, inTake, found);
  }

  Heard meaning(Meaning other) {
    return new Heard(number, endMillis, detectedMillis, other, segment, doubts);
  }

  List<String> words() {
    return segment.nBest().get(0).words();
  }
}
