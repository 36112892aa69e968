package org.dikte.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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

  @Test
  void aLongRecordingGivesTheLargestList() {
    List<Segment> segments = new ArrayList<>();
    for (int s = 0; s < 400; s++) {
      double step = 1 + s / 400.0;
      segments.add(
          segment(
              IntStream.range(0, Options.MAX_N_BEST)
                  .mapToObj(rank -> reading("w" + rank, -rank * step))
                  .toArray(Hypothesis[]::new)));
    }

    List<Hypothesis> best = new Transcript(segments, List.of()).nBest(Options.MAX_N_BEST);

    assertThat(best)
        .hasSize(Options.MAX_N_BEST)
        .isSortedAccordingTo(Comparator.comparingDouble(one -> -one.logOdds()));
    assertThat(best.get(400).words()).endsWith("w1");
  }

  private static Segment segment(Hypothesis... readings) {
    return new Segment(List.of(), List.of(readings), List.of());
  }

  private static Hypothesis reading(String words, double logOdds) {
    return new Hypothesis(List.of(words.split(" ")), logOdds);
  }
}
