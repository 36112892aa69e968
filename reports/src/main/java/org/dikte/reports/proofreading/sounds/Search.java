package org.dikte.reports.proofreading.sounds;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.dikte.reports.proofreading.Gaps;
import org.dikte.reports.proofreading.TextModel;

/**
 * A beam search over the phones of a passage. At each place it may keep the token that starts
 * there, or take any word that sounds like what follows, so a phrase of any length can stand for
 * one of any other. It sums over paths, and leaves a graph for {@link Readings} to draw from.
 */
final class Search {
  /** In place of an arc's word: the token as it is written. */
  static final int KEEP = -1;

  /** In place of an arc's word: a mark that was not said, or none. */
  static final int GAP = -2;

  /** The channel takes phones to be independent, and so is too sure of itself. */
  private static final double SOUND_WEIGHT = 0.75;

  private static final double BEAM = 8;
  private static final int MAX_NODES = 12;

  /** A place inside a token is passed over if it is this far behind the token as it stands. */
  private static final double INSIDE_BEAM = 8;

  /** A place in one state of the n-gram, with the log of the summed weight of the paths to it. */
  static final class Node {
    final int place;
    final int state;
    final List<Arc> arcs = new ArrayList<>(2);
    double score = Double.NEGATIVE_INFINITY;

    Node(int place, int state) {
      this.place = place;
      this.state = state;
    }
  }

  /** A step into a node. {@code score} takes in all paths to where it starts. */
  record Arc(Node from, int word, double score, double sound, double fit) {}

  /** The nodes of one place, by their states. */
  private static final class Column {
    final Int2ObjectLinkedOpenHashMap<Node> nodes = new Int2ObjectLinkedOpenHashMap<>();
    final int place;
    double best = Double.NEGATIVE_INFINITY;

    Column(int place) {
      this.place = place;
    }

    void add(int state, Arc arc) {
      if (arc.score >= best - BEAM) {
        Node node = nodes.computeIfAbsent(state, (int key) -> new Node(place, key));
        node.arcs.add(arc);
        double high = Math.max(node.score, arc.score);
        node.score = high + Math.log1p(Math.exp(Math.min(node.score, arc.score) - high));
        best = Math.max(best, node.score);
      }
    }

    List<Node> survivors() {
      List<Node> kept = new ArrayList<>(nodes.values());
      nodes.clear();
      kept.removeIf(node -> node.score < best - BEAM);
      kept.sort(Comparator.comparingDouble(node -> -node.score));
      return kept.subList(0, Math.min(MAX_NODES, kept.size()));
    }
  }

  private final Passage passage;
  private final TextModel model;
  private final IntToDoubleFunction logShift;
  private final Column[] columns;

  /** {@code logShift} says how much the topic favours each word. */
  Search(Passage passage, IntToDoubleFunction logShift) {
    this.passage = passage;
    this.model = passage.soundAlikes.model();
    this.logShift = logShift;
    columns = new Column[passage.end() + 1];
    for (int place = 0; place < columns.length; place++) {
      columns[place] = new Column(place);
    }
  }

  /** Returns the node in which all paths end. They start in one that has no arcs. */
  Node run() {
    Node start = new Node(0, passage.fluency.stateBefore(passage.firstToken));
    start.score = 0;
    columns[0].nodes.put(start.state, start);
    columns[0].best = 0;
    int token = passage.firstToken;
    for (int place = 0; place < passage.end(); place++) {
      boolean inside = passage.tokenAt(place) == Passage.INSIDE;
      token = inside ? token : passage.tokenAt(place);
      boolean doubtful = passage.isDoubtful(token, inside ? 1 : 2);
      if (!inside || (doubtful && columns[place].best >= expected(token, place) - INSIDE_BEAM)) {
        List<Node> nodes = acrossGap(place);
        if (!inside) {
          nodes.forEach(this::keep);
        }
        if (doubtful) {
          for (SoundAlikes.Match match : passage.matches(place)) {
            take(match, place, nodes);
          }
        }
      }
      columns[place].nodes.clear();
    }
    Column end = new Column(passage.end());
    for (Node node : acrossGap(passage.end())) {
      end.add(0, new Arc(node, GAP, node.score, 0, 0));
    }
    return end.survivors().get(0);
  }

  /** The score that the best path has reached part of the way through a token. */
  private double expected(int token, int place) {
    Column before = columns[passage.start(token)];
    Column after = columns[passage.start(token + 1)];
    double part = (place - before.place) / (double) (after.place - before.place);
    return before.best + part * (after.best - before.best);
  }

  private List<Node> acrossGap(int place) {
    Column beyond = new Column(place);
    for (Node node : columns[place].survivors()) {
      for (Gaps.Choice choice : passage.fluency.gaps().choices(passage.gap(place))) {
        int state = node.state;
        double score = node.score + choice.logOdds();
        if (choice.mark() != Gaps.NO_MARK) {
          long step = model.step(state, choice.mark());
          state = TextModel.nextState(step);
          score += TextModel.logProbability(step);
        }
        beyond.add(state, new Arc(node, GAP, score, 0, 0));
      }
    }
    return beyond.survivors();
  }

  private void keep(Node node) {
    int token = passage.tokenAt(node.place);
    int end = passage.start(token + 1);
    double sound = passage.scoreOfSame(node.place, end);
    double score = node.score + SOUND_WEIGHT * sound + passage.logOddsOfKeeping(token);
    double fit = 0;
    int state = node.state;
    for (int word : passage.fluency.ids(token)) {
      long step = model.step(state, word);
      state = TextModel.nextState(step);
      fit += TextModel.logProbability(step);
      score += logShift.applyAsDouble(word);
    }
    columns[end].add(state, new Arc(node, KEEP, score + fit, sound, fit));
  }

  private void take(SoundAlikes.Match match, int place, List<Node> nodes) {
    if (isWritten(match, place)) {
      return;
    }
    Column end = columns[match.end()];
    double own = SOUND_WEIGHT * match.score() + logShift.applyAsDouble(match.word());
    for (Node node : nodes) {
      if (node.score + own < end.best - BEAM) {
        return;
      }
      long step = model.step(node.state, match.word());
      double fit = TextModel.logProbability(step);
      Arc arc = new Arc(node, match.word(), node.score + own + fit, match.score(), fit);
      end.add(TextModel.nextState(step), arc);
    }
  }

  /** Whether a match is just the token that stands there. */
  private boolean isWritten(SoundAlikes.Match match, int place) {
    int token = passage.tokenAt(place);
    if (token == Passage.INSIDE || passage.start(token + 1) != match.end()) {
      return false;
    }
    int[] written = passage.fluency.ids(token);
    return written.length == 1 && written[0] == match.word();
  }
}
