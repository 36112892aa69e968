package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that was said in a recording.
 *
 * @param warnings what a user should know about the audio, such as that it was cut off
 */
public record Transcript(List<Segment> segments, List<String> warnings) {
  /**
   * Leaves the best reading at one segment; {@code earlier} are the changes before that segment.
   */
  private record Change(@Nullable Change earlier, int segment, int rank, double logOdds) {}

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
    addChangesAfter(null, queue);
    while (best.size() < count && !queue.isEmpty()) {
      Change change = queue.remove();
      List<String> words = reading(change);
      if (seen.add(words)) {
        best.add(new Hypothesis(words, change.logOdds()));
      }
      addChangesAfter(change, queue);
    }
    return best;
  }

  private void addChangesAfter(@Nullable Change earlier, PriorityQueue<Change> queue) {
    double logOdds = earlier == null ? 0 : earlier.logOdds();
    for (int segment = earlier == null ? 0 : earlier.segment() + 1;
        segment < segments.size();
        segment++) {
      List<Hypothesis> readings = segments.get(segment).nBest();
      for (int rank = 1; rank < readings.size(); rank++) {
        queue.add(new Change(earlier, segment, rank, logOdds + readings.get(rank).logOdds()));
      }
    }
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
