package org.dikte.reports.proofreading.sounds;

import static org.dikte.reports.proofreading.sounds.PhoneAlignment.NOTHING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.reports.proofreading.TextModel;

/**
 * Finds the words that sound like the start of a string of phones. It walks the tree of all
 * pronunciations with one row of an edit-distance table for each node, and leaves a branch once
 * neither its sound nor its commonest word can save it. Immutable and thread-safe.
 */
public final class SoundAlikes {
  /** The most phones that one word is matched with. */
  private static final int LONGEST = 24;

  private static final float BRANCH_FLOOR = -6;
  private static final float WORD_FLOOR = -6.2f;
  private static final float BEAM = 5;
  private static final int WORDS_PER_END = 16;

  /**
   * A word that may have been meant for the phones up to {@code end}.
   *
   * @param score the channel's
   * @param promise the same, with the word's frequency
   */
  public record Match(int word, int end, float score, float promise) {}

  private final TextModel model;
  private final Channel channel;
  private final PhoneTree tree;

  public SoundAlikes(TextModel model, Channel channel) {
    this.model = model;
    this.channel = channel;
    tree = new PhoneTree(model);
  }

  public TextModel model() {
    return model;
  }

  public Channel channel() {
    return channel;
  }

  /** The most promising words for the phones from {@code from} up to each end, to {@code limit}. */
  public List<Match> startingAt(int[] heard, int from, int limit) {
    Walk walk = new Walk(heard, from, Math.min(LONGEST, limit - from));
    walk.start();
    List<Match> matches = new ArrayList<>();
    walk.found.forEach(matches::addAll);
    return matches;
  }

  /** One search. All its arrays are by the number of heard phones, from {@code from} on. */
  private final class Walk {
    private final int from;
    private final int length;

    /** For each depth, the scores of the phones down to the node that is being visited. */
    private final float[][] rows;

    /** The channel's scores for each meant phone; at 0, for losing it. */
    private final float[][] matched;

    private final float[] added;

    /** The best words so far, in order, and what a further one must promise. */
    private final List<List<Match>> found = new ArrayList<>();

    private final float[] needed;

    Walk(int[] heard, int from, int length) {
      this.from = from;
      this.length = length;
      rows = new float[LONGEST + 1][length + 1];
      matched = new float[model.phones().size()][length + 1];
      added = new float[length + 1];
      needed = new float[length + 1];
      Arrays.fill(needed, WORD_FLOOR);
      for (int n = 0; n <= length; n++) {
        int phone = n == 0 ? NOTHING : heard[from + n - 1];
        added[n] = channel.score(NOTHING, phone);
        for (int meant = 0; meant < matched.length; meant++) {
          matched[meant][n] = channel.score(meant, phone);
        }
        found.add(new ArrayList<>());
      }
    }

    /** A word may begin after one phone that was added. */
    void start() {
      rows[0][1] = added[1];
      visitChildren(PhoneTree.ROOT, 0, 0, 1);
    }

    /** Only the cells from {@code low} to {@code high} of the node's row are alive. */
    private void visitChildren(int node, int depth, int low, int high) {
      float[] above = rows[depth];
      int last = Math.min(high + 1, length);
      for (int child = tree.firstChildren[node]; child < tree.firstChildren[node + 1]; child++) {
        // Most children fail on this bound, since an added phone only ever lowers a score.
        float[] scores = matched[tree.phones[child]];
        float floor = BRANCH_FLOOR - tree.outlooks[child];
        boolean alive = false;
        for (int n = low; n <= high; n++) {
          alive |= above[n] + scores[0] >= floor;
        }
        for (int n = low + 1; n <= last; n++) {
          alive |= above[n - 1] + scores[n] >= floor;
        }
        if (alive) {
          visit(child, depth + 1, low, high, floor);
        }
      }
    }

    private void visit(int node, int depth, int low, int high, float branchFloor) {
      float[] above = rows[depth - 1];
      float[] row = rows[depth];
      float[] scores = matched[tree.phones[node]];
      int last = Math.min(length, high + 2);
      row[low] = above[low] + scores[0];
      float best = row[low];
      for (int n = low + 1; n <= last; n++) {
        float score = row[n - 1] + added[n];
        score = n - 1 <= high ? Math.max(score, above[n - 1] + scores[n]) : score;
        row[n] = n <= high ? Math.max(score, above[n] + scores[0]) : score;
        best = Math.max(best, row[n]);
      }
      float floor = Math.max(best - BEAM, branchFloor);
      int first = low;
      while (row[first] < floor) {
        first++;
      }
      while (row[last] < floor) {
        last--;
      }
      collect(node, row, Math.max(1, first), last);
      if (depth < LONGEST) {
        visitChildren(node, depth, first, last);
      }
    }

    private void collect(int node, float[] row, int low, int high) {
      for (int entry = tree.firstWords[node]; entry < tree.firstWords[node + 1]; entry++) {
        int word = tree.words[entry];
        for (int n = low; n <= high; n++) {
          float promise = row[n] + tree.frequencies[word];
          if (promise > needed[n]) {
            keep(new Match(word, from + n, row[n], promise), n);
          }
        }
      }
    }

    /** A word is kept once, in the pronunciation that fits best. */
    private void keep(Match match, int n) {
      List<Match> best = found.get(n);
      int place = 0;
      for (; place < best.size() && best.get(place).promise >= match.promise; place++) {
        if (best.get(place).word == match.word) {
          return;
        }
      }
      for (int worse = best.size() - 1; worse >= place; worse--) {
        if (best.get(worse).word == match.word) {
          best.remove(worse);
        }
      }
      best.add(place, match);
      if (best.size() > WORDS_PER_END) {
        needed[n] = best.remove(WORDS_PER_END).promise;
      }
    }
  }
}
