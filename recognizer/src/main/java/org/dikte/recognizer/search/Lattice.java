package org.dikte.recognizer.search;

import it.unimi.dsi.fastutil.ints.IntList;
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
 * @param ceilings for each frame, the score of its best senone, on the scale of the edges' scores;
 *     none from a search without foresight, or if several models gave the scores
 */
public record Lattice(
    List<Edge> edges, List<Edge> bestPath, long score, boolean complete, IntList ceilings) {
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

    /** The same edge, this many frames later. */
    public Edge shifted(int frames) {
      return new Edge(
          word, pronunciation, start + frames, end + frames, score, left, first, last, followers);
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

  /** How far an edge falls short of the best senones of its frames, in nats for each frame. */
  public double fit(Edge edge) {
    if (ceilings.isEmpty()) {
      return 0;
    }
    long shortfall = edge.score;
    for (int frame = edge.start; frame < edge.end; frame++) {
      shortfall -= ceilings.getInt(frame);
    }
    return (double) shortfall / AcousticScores.UNITS_PER_NAT / (edge.end - edge.start);
  }

  /** The frame at which complete paths end. */
  public int endFrame() {
    return bestPath.isEmpty() ? 0 : bestPath.get(bestPath.size() - 1).end();
  }
}
