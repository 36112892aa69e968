package org.dikte.server.proofreading;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.dikte.reports.flags.Flagger;

/** The heard words that deserve a second look, by the times at which they start. */
public record Doubts(List<Long> startsMillis) {
  public static final Doubts NONE = new Doubts(List.of());

  private static final double SURE_FROM = 0.7;

  static Doubts of(Transcript transcript, Flagger flagger) {
    List<Word> words = transcript.words();
    double[] edited = words.isEmpty() ? new double[0] : flagger.editProbabilities(transcript);
    return new Doubts(
        IntStream.range(0, edited.length)
            .filter(at -> edited[at] >= Flagger.DEFAULT_THRESHOLD)
            .mapToObj(at -> words.get(at).startMillis())
            .toList());
  }

  public static Doubts byConfidence(List<Word> words) {
    return new Doubts(
        words.stream()
            .filter(word -> word.confidence() < SURE_FROM)
            .map(Word::startMillis)
            .toList());
  }

  public boolean include(Word word) {
    return Collections.binarySearch(startsMillis, word.startMillis()) >= 0;
  }
}
