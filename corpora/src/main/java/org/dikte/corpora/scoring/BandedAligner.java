package org.dikte.corpora.scoring;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.dikte.corpora.scoring.Alignment.Kind;

/**
 * The edit-distance table, kept to a band of diagonals that widens until it must hold every
 * cheapest path (Ukkonen 1985), so that ties fall as they would in the whole table. Only one row in
 * every √n is stored; the others are computed again on the way back.
 *
 * <p>Row i holds the costs for i reference words. Its cell k is for i + k + firstDiagonal
 * hypothesis words, and its first and last cells are walls.
 */
final class BandedAligner {
  private static final int SUBSTITUTION_COST = 4;
  private static final int GAP_COST = 3;
  private static final int WALL = Integer.MAX_VALUE / 2;
  private static final int FIRST_MARGIN = 8;

  private final int[] reference;
  private final int[] hypothesis;
  private final int firstDiagonal;
  private final int width;
  private final int stride;
  private final int[][] checkpoints;

  private BandedAligner(int[] reference, int[] hypothesis, int margin) {
    this.reference = reference;
    this.hypothesis = hypothesis;
    int lastCorner = hypothesis.length - reference.length;
    firstDiagonal = Math.min(0, lastCorner) - margin - 1;
    width = Math.abs(lastCorner) + 2 * margin + 3;
    stride = (int) Math.sqrt(reference.length) + 1;
    checkpoints = new int[reference.length / stride + 1][];
  }

  static Iterable<Kind> align(int[] reference, int[] hypothesis) {
    int unavoidable = GAP_COST * Math.abs(hypothesis.length - reference.length);
    int margin = FIRST_MARGIN;
    while (true) {
      BandedAligner band = new BandedAligner(reference, hypothesis, margin);
      // A path pays two gaps for each diagonal that it strays, one out and one back.
      int reach = (band.fill() - unavoidable) / (2 * GAP_COST);
      if (reach <= margin) {
        return band.traceBack();
      }
      margin = Math.min(reach, 4 * margin);
    }
  }

  /** Stores the checkpoints, and returns the cost of the best path within the band. */
  private int fill() {
    int[] row = newRow();
    int[] spare = newRow();
    for (int k = -firstDiagonal; k < width - 1; k++) {
      row[k] = GAP_COST * (k + firstDiagonal);
    }
    checkpoints[0] = row.clone();
    for (int i = 1; i <= reference.length; i++) {
      int[] above = row;
      row = advance(above, i, spare);
      spare = above;
      if (i % stride == 0) {
        checkpoints[i / stride] = row.clone();
      }
    }
    return row[hypothesis.length - reference.length - firstDiagonal];
  }

  private int[] newRow() {
    int[] row = new int[width];
    Arrays.fill(row, WALL);
    return row;
  }

  /** Computes row i. Cells outside the table keep stale costs, which no cell inside it reads. */
  private int[] advance(int[] above, int i, int[] row) {
    int offset = i + firstDiagonal;
    int word = reference[i - 1];
    if (-offset >= 1) {
      row[-offset] = GAP_COST * i;
    }
    int end = Math.min(width - 2, hypothesis.length - offset);
    for (int k = Math.max(1, 1 - offset); k <= end; k++) {
      int paired = above[k] + (word == hypothesis[k + offset - 1] ? 0 : SUBSTITUTION_COST);
      row[k] = Math.min(paired, Math.min(above[k + 1], row[k - 1]) + GAP_COST);
    }
    return row;
  }

  private Iterable<Kind> traceBack() {
    Deque<Kind> path = new ArrayDeque<>();
    int i = reference.length;
    int j = hypothesis.length;
    while (i > 0) {
      int top = (i - 1) / stride * stride;
      int[][] rows = new int[i - top + 1][];
      rows[0] = checkpoints[top / stride];
      for (int r = 1; r < rows.length; r++) {
        rows[r] = advance(rows[r - 1], top + r, newRow());
      }
      while (i > top) {
        Kind kind = lastStep(rows[i - top - 1], rows[i - top], i, j);
        path.push(kind);
        i -= kind == Kind.INSERTION ? 0 : 1;
        j -= kind == Kind.DELETION ? 0 : 1;
      }
    }
    for (; j > 0; j--) {
      path.push(Kind.INSERTION);
    }
    return path;
  }

  /** Among equal costs, sclite prefers a pair of words, then an insertion, then a deletion. */
  private Kind lastStep(int[] above, int[] row, int i, int j) {
    if (j == 0) {
      return Kind.DELETION;
    }
    int k = j - i - firstDiagonal;
    boolean same = reference[i - 1] == hypothesis[j - 1];
    if (row[k] == above[k] + (same ? 0 : SUBSTITUTION_COST)) {
      return same ? Kind.CORRECT : Kind.SUBSTITUTION;
    }
    return row[k] == row[k - 1] + GAP_COST ? Kind.INSERTION : Kind.DELETION;
  }
}
