package org.dikte.recognizer.search;

import java.util.List;
import org.dikte.acoustic.scoring.AcousticScores;

/**
 * The words that a search found likely. An edge may follow any edge that ends where it starts and
 * has its first phone among the followers.
 *
 * @param edges in order of start, and within that by word and contexts
 * @param bestPath the search's own best edges, fillers included
 * @param score the best path's score, in the units of the acoustic scores
 * @param complete whether the best path takes up all the frames and ends in a final state
 */
public record Lattice(List<Edge> edges, List<Edge> bestPath, long score, boolean complete) {
  /**
   * A word, or a filler, over the frames from {@code start} up to {@code end}.
   *
   * @param score everything but the grammar's share: sound, pronunciation and penalty. It is
   *     comparable only with paths over the same frames.
   * @param left the context in which the first phone was scored
   * @param first the first phone, as a context
   * @param last the last phone, as a context
   * @param followers a bit for each phone that may come next
   */
  public record Edge(
      int word,
      int pronunciation,
      int start,
      int end,
      int score,
      int left,
      int first,
      int last,
      long followers) {
    public boolean isFiller() {
      return word == Pronunciations.FILLER;
    }

    public double natsPerFrame() {
      return (double) score / AcousticScores.UNITS_PER_NAT / (end - start);
    }

    public boolean startsLike(Edge other) {
      return start == other.start
          && word == other.word
          && first == other.first
          && left == other.left;
    }

    public boolean canPrecede(int phone) {
      return (followers >> phone & 1) != 0;
    }
  }

  /** The frame at which complete paths end. */
  public int endFrame() {
    return bestPath.isEmpty() ? 0 : bestPath.get(bestPath.size() - 1).end();
  }
}
