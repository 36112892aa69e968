package org.dikte.benchmarks.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.corpora.scoring.Alignment;

/**
 * What the page has shown of the segment that is being spoken. Each text is aligned with the final
 * one, since by a mere count one word more or less would shift the times of all that follow.
 */
final class Previews {
  /** A text is taken to have at most this many words more or fewer than were said so far. */
  private static final int DRIFT = 8;

  private final List<Preview> previews = new ArrayList<>();

  private record Preview(List<String> words, long nanos) {}

  void add(List<String> words, long nanos) {
    previews.add(new Preview(words, nanos));
  }

  /**
   * Ends the segment, and gives for each of its words when the page first reached it, right or not.
   *
   * @param paused false if the speech ran on, so that the last texts show the next segment too
   */
  List<Long> end(List<String> said, long nanos, boolean paused) {
    add(said, nanos);
    List<Long> shown = new ArrayList<>();
    for (Preview preview : previews) {
      for (int reached = reach(preview.words(), said); shown.size() < reached; ) {
        shown.add(preview.nanos());
      }
    }
    previews.removeIf(preview -> paused || preview.words().size() <= said.size());
    previews.replaceAll(
        preview ->
            new Preview(preview.words().stream().skip(said.size()).toList(), preview.nanos()));
    return shown;
  }

  /** The length of that beginning of the final text which is most like these words. */
  private static int reach(List<String> words, List<String> said) {
    Comparator<Integer> likeness =
        Comparator.comparingInt(
            length -> -Alignment.of(said.subList(0, length), words).counts().errors());
    return IntStream.rangeClosed(0, said.size())
        .filter(length -> Math.abs(length - words.size()) <= DRIFT)
        .boxed()
        .max(likeness.thenComparing(Comparator.naturalOrder()))
        .orElse(said.size());
  }
}
