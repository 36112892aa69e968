package org.dikte.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;

class TranscriptTest {
  @Test
  void theSegmentsListsCombineInOrderWithoutRepeats() {
    var transcript =
        new Transcript(
            List.of(
                segment(reading("a", 0), reading("a b", -1), reading("x", -4)),
                segment(reading("b c", 0), reading("c", -2))),
            List.of());

    // "a b" + "c" spells the best reading again.
    assertThat(transcript.nBest(10))
        .extracting(Hypothesis::text, Hypothesis::logOdds)
        .containsExactly(
            tuple("a b c", 0.0),
            tuple("a b b c", -1.0),
            tuple("a c", -2.0),
            tuple("x b c", -4.0),
            tuple("x c", -6.0));
    assertThat(transcript.nBest(2)).hasSize(2);
  }

  private static Segment segment(Hypothesis... readings) {
    return new Segment(List.of(), List.of(readings), List.of());
  }

  private static Hypothesis reading(String words, double logOdds) {
    return new Hypothesis(List.of(words.split(" ")), logOdds);
  }
}
