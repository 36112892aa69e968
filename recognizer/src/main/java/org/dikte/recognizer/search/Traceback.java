package org.dikte.recognizer.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.dikte.acoustic.Hmms;
import org.dikte.recognizer.search.Lattice.Edge;

/** Reads paths and lattices out of the {@link WordEnds} of a search. */
final class Traceback {
  private static final int UNREACHED = Integer.MAX_VALUE;

  private final WordEnds ends;
  private final Hmms hmms;
  private final Pronunciations pronunciations;
  private final Grammar grammar;
  private final Weights weights;

  Traceback(
      WordEnds ends, Hmms hmms, Pronunciations pronunciations, Grammar grammar, Weights weights) {
    this.ends = ends;
    this.hmms = hmms;
    this.pronunciations = pronunciations;
    this.grammar = grammar;
    this.weights = weights;
  }

  /** The best path up to and including a word end. */
  List<Edge> path(int last) {
    List<Edge> path = new ArrayList<>();
    for (int end = last; end != WordEnds.START; end = ends.previous(end)) {
      path.add(edge(end));
    }
    Collections.reverse(path);
    return path;
  }

  /** Where the audio stops inside a word, the lattice ends with the last word that was finished. */
  Lattice lattice(int beam, int frameCount, IntList ceilings, long offsets) {
    int last = ends.count() - 1;
    int best = last;
    for (int end = last; end > WordEnds.START && ends.endFrame(end) == ends.endFrame(last); end--) {
      if (canStop(end) == canStop(best) ? ends.score(end) > ends.score(best) : canStop(end)) {
        best = end;
      }
    }
    boolean complete = canStop(best) && ends.endFrame(best) == frameCount;
    return new Lattice(
        edgesWithin(beam, best), path(best), offsets + ends.score(best), complete, ceilings);
  }

  boolean canStop(int end) {
    return (ends.followers(end) >> hmms.silence() & 1) != 0 && grammar.isFinal(ends.state(end));
  }

  /**
   * Walks back in time and gives each word end its regret: how far the best path through it is
   * behind. Taking the place of a kept word's predecessor costs the gap between their scores.
   */
  private List<Edge> edgesWithin(int beam, int best) {
    int lastFrame = ends.endFrame(best);
    int[] firstStarting = new int[lastFrame + 1];
    Arrays.fill(firstStarting, -1);
    // For each kept word: the next that starts at its frame, its first phone, its regret, and the
    // score of its predecessor.
    IntArrayList kept = new IntArrayList();
    List<Edge> edges = new ArrayList<>();
    for (int end = ends.count() - 1; end > WordEnds.START; end--) {
      int regret =
          ends.endFrame(end) < lastFrame
              ? regretBefore(kept.elements(), firstStarting[ends.endFrame(end)], end)
              : canStop(end) == canStop(best) ? ends.score(best) - ends.score(end) : UNREACHED;
      if (regret <= beam) {
        Edge edge = edge(end);
        edges.add(edge);
        kept.add(firstStarting[edge.start()]);
        firstStarting[edge.start()] = kept.size() - 1;
        kept.add(edge.first());
        kept.add(regret);
        kept.add(ends.score(ends.previous(end)));
      }
    }
    return withoutRepeats(edges);
  }

  private int regretBefore(int[] kept, int firstStarting, int end) {
    int least = UNREACHED;
    for (int next = firstStarting; next >= 0; next = kept[next]) {
      if ((ends.followers(end) >> kept[next + 1] & 1) != 0) {
        least = Math.min(least, kept[next + 2] + Math.max(0, kept[next + 3] - ends.score(end)));
      }
    }
    return least;
  }

  /** Sorts the edges. The same pause is found once for each state of the grammar; one will do. */
  private static List<Edge> withoutRepeats(List<Edge> edges) {
    edges.sort(Traceback::compare);
    List<Edge> distinct = new ArrayList<>(edges.size());
    for (Edge edge : edges) {
      int last = distinct.size() - 1;
      if (last < 0 || compare(distinct.get(last), edge) != 0) {
        distinct.add(edge);
      } else if (edge.score() > distinct.get(last).score()) {
        distinct.set(last, edge);
      }
    }
    return distinct;
  }

  private static int compare(Edge a, Edge b) {
    int order = a.start() != b.start() ? a.start() - b.start() : a.word() - b.word();
    order =
        order != 0 ? order : a.first() != b.first() ? a.first() - b.first() : a.left() - b.left();
    order = order != 0 ? order : a.end() != b.end() ? a.end() - b.end() : a.last() - b.last();
    return order != 0 ? order : Long.compare(a.followers(), b.followers());
  }

  private Edge edge(int end) {
    int pronunciation = ends.pronunciation(end);
    int word = pronunciations.word(pronunciation);
    int previous = ends.previous(end);
    boolean filler = word == Pronunciations.FILLER;
    return new Edge(
        word,
        pronunciation,
        ends.endFrame(previous),
        ends.endFrame(end),
        ends.score(end) - ends.score(previous) - (filler ? 0 : languageScore(end, word)),
        filler ? hmms.silence() : ends.context(previous),
        hmms.asContext(pronunciations.phone(pronunciation, 0)),
        ends.context(end),
        ends.followers(end));
  }

  private int languageScore(int end, int word) {
    int state = ends.state(ends.previous(end));
    int score = 0;
    for (int backoffs = ends.backoffs(end); backoffs > 0; backoffs--) {
      score += weights.language(grammar.log10Backoff(state));
      state = grammar.backoffState(state);
    }
    return score + weights.language(grammar.log10Probability(state, word));
  }
}
