package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that was said in a recording.
 *
 * @param warnings what a user should know about the audio, such as that it was cut off
 */
public record Transcript(List<Segment> segments, List<String> warnings) {
  /**
   * Leaves the best reading at one segment.
   *
   * @param place that segment's, in the list of those that have other readings
   * @param earlier the changes at lower places
   */
  private record Change(
      @Nullable Change earlier, int place, int segment, int rank, double logOdds) {}

  public List<Word> words() {
    return segments.stream().flatMap(segment -> segment.words().stream()).toList();
  }

  /** The words as they were said. */
  public String text() {
    return String.join(" ", reading(null));
  }

  /** The words as they stood before rescoring. */
  public List<String> firstPass() {
    return segments.stream().flatMap(segment -> segment.firstPass().stream()).toList();
  }

  /** The best distinct readings of the whole recording that the segments' own lists give. */
  public List<Hypothesis> nBest(int count) {
    List<Hypothesis> best = new ArrayList<>(List.of(new Hypothesis(reading(null), 0)));
    Set<List<String>> seen = new HashSet<>(Set.of(best.get(0).words()));
    PriorityQueue<Change> queue =
        new PriorityQueue<>(Comparator.comparingDouble(change -> -change.logOdds()));
    List<Integer> open =
        IntStream.range(0, segments.size())
            .filter(segment -> segments.get(segment).nBest().size() > 1)
            .boxed()
            .sorted(
                Comparator.comparingDouble(
                    segment -> -segments.get(segment).nBest().get(1).logOdds()))
            .toList();
    change(null, open, 0, 1).ifPresent(queue::add);
    while (best.size() < count && !queue.isEmpty()) {
      Change change = queue.remove();
      List<String> words = reading(change);
      if (seen.add(words)) {
        best.add(new Hypothesis(words, change.logOdds()));
      }
      // Each set of changes follows from just one that is no worse, so the queue stays short.
      change(change.earlier(), open, change.place(), change.rank() + 1).ifPresent(queue::add);
      change(change, open, change.place() + 1, 1).ifPresent(queue::add);
      if (change.rank() == 1) {
        change(change.earlier(), open, change.place() + 1, 1).ifPresent(queue::add);
      }
    }
    return best;
  }

  private Optional<Change> change(
      @Nullable Change earlier, List<Integer> open, int place, int rank) {
    if (place == open.size() || rank == segments.get(open.get(place)).nBest().size()) {
      return Optional.empty();
    }
    int segment = open.get(place);
    double logOdds = segments.get(segment).nBest().get(rank).logOdds();
    return Optional.of(
        new Change(
            earlier, place, segment, rank, logOdds + (earlier == null ? 0 : earlier.logOdds())));
  }

  private List<String> reading(@Nullable Change last) {
    int[] ranks = new int[segments.size()];
    for (Change change = last; change != null; change = change.earlier()) {
      ranks[change.segment()] = change.rank();
    }
    List<String> words = new ArrayList<>();
    for (int segment = 0; segment < ranks.length; segment++) {
      words.addAll(segments.get(segment).nBest().get(ranks[segment]).words());
    }
    return words;
  }
}
