package org.dikte.recognizer.joining;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dikte.recognizer.search.Lattice.Edge;
import org.dikte.recognizer.search.Pronunciations;

/**
 * The edges of a lattice that is made of chains between junctions. Only a whole chain has a score,
 * so no path may change chains midway. Each link gets a context of its own for that, in the place
 * of a phone; junctions have context 0.
 */
final class Chains {
  private final List<Edge> edges = new ArrayList<>();

  /** For each frame, how many links are there. */
  private final Int2IntOpenHashMap links = new Int2IntOpenHashMap();

  private record Piece(int word, int start, int end) {}

  /**
   * Adds words, as near to their own times as two junctions allow, and pauses around them. Gives
   * their edges: none if there is no room.
   */
  List<Edge> add(List<Edge> words, int start, int end, int score) {
    List<Piece> pieces = pieces(words, start, end);
    if (end - start < words.size()
        || pieces.stream().anyMatch(piece -> links.get(piece.end()) == Long.SIZE - 1)) {
      return List.of();
    }
    List<Edge> chain = new ArrayList<>();
    int context = 0;
    int wordsLeft = words.size();
    int scoreLeft = score;
    for (Piece piece : pieces) {
      boolean paid = piece.word() != Pronunciations.FILLER || words.isEmpty();
      int share = paid ? scoreLeft / Math.max(1, wordsLeft--) : 0;
      int next = piece.end() == end ? 0 : links.addTo(piece.end(), 1) + 1;
      chain.add(
          new Edge(
              piece.word(),
              Pronunciations.NONE,
              piece.start(),
              piece.end(),
              share,
              0,
              context,
              0,
              1L << next));
      scoreLeft -= share;
      context = next;
    }
    edges.addAll(chain);
    return chain;
  }

  /** In the order of a lattice. */
  List<Edge> edges() {
    edges.sort(
        Comparator.comparingInt(Edge::start)
            .thenComparingInt(Edge::word)
            .thenComparingInt(Edge::first));
    return edges;
  }

  private static List<Piece> pieces(List<Edge> words, int start, int end) {
    List<Piece> pieces = new ArrayList<>();
    int frame = start;
    for (int i = 0; i < words.size(); i++) {
      Edge word = words.get(i);
      int latestEnd = end - (words.size() - 1 - i);
      int wordStart = Math.min(word.start(), latestEnd - 1);
      if (wordStart > frame) {
        pieces.add(new Piece(Pronunciations.FILLER, frame, wordStart));
        frame = wordStart;
      }
      int wordEnd = Math.min(Math.max(word.end(), frame + 1), latestEnd);
      pieces.add(new Piece(word.word(), frame, wordEnd));
      frame = wordEnd;
    }
    if (frame < end) {
      pieces.add(new Piece(Pronunciations.FILLER, frame, end));
    }
    return pieces;
  }
}
