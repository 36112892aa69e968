package org.dikte.recognizer.lattice;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/**
 * The best distinct word sequences of a graph, by A* search from its end. The best score into each
 * node is known, so the estimate is exact and sequences come out in order. A node is expanded once
 * for each sequence of words after it, however many alignments that sequence has.
 */
public final class Nbest {
  private static final int NO_WORDS = 0;

  private final WordGraph graph;
  private final PriorityQueue<Partial> queue = new PriorityQueue<>();
  private final LongOpenHashSet expanded = new LongOpenHashSet();

  /** Suffixes as a trie: each is a word and the suffix after it. */
  private final Long2IntOpenHashMap suffixes = new Long2IntOpenHashMap();

  private final IntArrayList firstWords = IntArrayList.of(0);
  private final IntArrayList rests = IntArrayList.of(0);
  private int pushed;

  /**
   * A sequence of word ids.
   *
   * @param logWeight how far it is behind the best, on the scale of posteriors; never above 0
   */
  public record Sequence(IntList words, double logWeight) {}

  /** Of equally good paths the newest goes first, which follows the graph's own best path. */
  private record Partial(int node, int suffix, int regret, int order)
      implements Comparable<Partial> {
    @Override
    public int compareTo(Partial other) {
      return regret != other.regret ? Integer.compare(regret, other.regret) : other.order - order;
    }
  }

  private Nbest(WordGraph graph) {
    this.graph = graph;
  }

  public static List<Sequence> of(WordGraph graph, int count) {
    return new Nbest(graph).search(count);
  }

  private List<Sequence> search(int count) {
    List<Sequence> found = new ArrayList<>();
    queue.add(new Partial(graph.end(), NO_WORDS, 0, 0));
    while (found.size() < count && !queue.isEmpty()) {
      Partial partial = queue.remove();
      if (!expanded.add(pair(partial.node(), partial.suffix()))) {
        continue;
      }
      if (partial.node() == WordGraph.START) {
        found.add(new Sequence(words(partial.suffix()), graph.logWeight(-partial.regret())));
      }
      for (int arc = graph.lastArcInto(partial.node());
          arc != WordGraph.NO_ARC;
          arc = graph.previousArcIntoSameNode(arc)) {
        int suffix = extend(partial.suffix(), graph.edgeOf(arc));
        queue.add(
            new Partial(graph.from(arc), suffix, partial.regret() + graph.regret(arc), ++pushed));
      }
    }
    return found;
  }

  private int extend(int suffix, int edge) {
    if (edge == WordGraph.NO_EDGE || graph.edge(edge).isFiller()) {
      return suffix;
    }
    int word = graph.edge(edge).word();
    if (suffixes.putIfAbsent(pair(word, suffix), rests.size()) == NO_WORDS) {
      firstWords.add(word);
      rests.add(suffix);
    }
    return suffixes.get(pair(word, suffix));
  }

  private IntList words(int suffix) {
    IntList words = new IntArrayList();
    for (int rest = suffix; rest != NO_WORDS; rest = rests.getInt(rest)) {
      words.add(firstWords.getInt(rest));
    }
    return words;
  }

  private static long pair(int first, int second) {
    return (long) first << Integer.SIZE | second;
  }
}
