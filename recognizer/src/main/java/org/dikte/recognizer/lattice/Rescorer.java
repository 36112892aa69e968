package org.dikte.recognizer.lattice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Lattice.Edge;
import org.dikte.recognizer.search.PersonalNgrams;

/**
 * Replaces the first pass's language scores with a longer n-gram's. It walks the lattice in order
 * of time and splits each word by the n-gram state after it, inside a beam, which gives a {@link
 * WordGraph} of the likely paths. One rescorer serves one thread.
 */
public final class Rescorer {
  /**
   * A filled pause is drawn out, unlike the "a" that it sounds like. It pays for each frame short.
   */
  private static final int FILLED_PAUSE_FRAMES = 18;

  private static final int SHORT_FRAME_PENALTY = AcousticScores.ofNats(2);

  private final RescoringModel model;
  private final HiddenMarks marks;
  private final float perLog10;
  private final int wordPenalty;
  private final int contextPenalty;
  private final int beam;
  private final double posteriorScale;

  /** The ways into the current word, before they are pruned. */
  private final List<Arrival> arrivals = new ArrayList<>();

  /** A path that has come through a node of the graph and then along an edge of the lattice. */
  private record Path(int node, int edge, int score, History history) {}

  private record Arrival(Path path, int mark, long state, int score) {}

  public Rescorer(
      NgramModel model,
      PersonalNgrams personal,
      HiddenMarks marks,
      int[] filledPauses,
      RescoringOptions options) {
    this.model = new RescoringModel(model, personal, filledPauses);
    this.marks = marks;
    this.perLog10 = AcousticScores.ofNats(options.languageWeight() * Math.log(10));
    this.wordPenalty = AcousticScores.ofNats(options.wordPenalty());
    this.contextPenalty = AcousticScores.ofNats(options.contextPenalty());
    this.beam = AcousticScores.ofNats(options.beam());
    this.posteriorScale = options.posteriorScale();
  }

  /** The history before the first word. */
  public History start() {
    return new History(model.startState(), Vocabulary.START, 0);
  }

  /** Rescores a lattice without knowing the words before it, or what the dictation is about. */
  public WordGraph rescoreAlone(Lattice lattice) {
    return rescore(lattice, new History(NgramModel.EMPTY_STATE, Vocabulary.START, 0), word -> 0);
  }

  /** Rescores a lattice; {@code log10Bias} shifts each word toward what the dictation is about. */
  public WordGraph rescore(Lattice lattice, History history, IntToDoubleFunction log10Bias) {
    List<Edge> edges = lattice.edges();
    WordGraph graph = new WordGraph(edges, history, marks, posteriorScale);
    List<List<Path>> endingAt = new ArrayList<>();
    for (int frame = 0; frame <= lattice.endFrame(); frame++) {
      endingAt.add(new ArrayList<>());
    }
    endingAt.get(0).add(new Path(WordGraph.START, WordGraph.NO_EDGE, 0, history));
    for (int from = 0, to; from < edges.size(); from = to) {
      Edge word = edges.get(from);
      to = endOfSameStart(edges, from);
      List<Path> paths = endingAt.get(word.start());
      int bias = word.isFiller() ? 0 : (int) (perLog10 * log10Bias.applyAsDouble(word.word()));
      for (Path path : paths) {
        arrive(graph, path, word, bias);
      }
      int firstNode = graph.nodeCount();
      List<Arrival> winners = connect(graph);
      for (int i = 0; i < winners.size(); i++) {
        for (int edge = from; edge < to; edge++) {
          Path path = leave(firstNode + i, winners.get(i), edge, edges.get(edge));
          offer(endingAt.get(edges.get(edge).end()), path);
        }
      }
    }
    finish(graph, endingAt.get(lattice.endFrame()));
    return graph;
  }

  private Path leave(int node, Arrival arrival, int index, Edge edge) {
    History history =
        edge.isFiller()
            ? arrival.path().history()
            : new History(arrival.state(), edge.word(), edge.end());
    int missingFrames =
        model.isFilledPause(edge.word()) ? FILLED_PAUSE_FRAMES - (edge.end() - edge.start()) : 0;
    int penalty = Math.max(0, missingFrames) * SHORT_FRAME_PENALTY;
    return new Path(node, index, arrival.score() + edge.score() - penalty, history);
  }

  /** Edges that differ only in how they end are entered together. */
  private static int endOfSameStart(List<Edge> edges, int from) {
    Edge word = edges.get(from);
    int to = from + 1;
    while (to < edges.size() && edges.get(to).startsLike(word)) {
      to++;
    }
    return to;
  }

  /** Keeps the best path first. A path that is out of the beam already is not added. */
  private void offer(List<Path> paths, Path path) {
    if (paths.isEmpty() || path.score() > paths.get(0).score()) {
      paths.add(paths.isEmpty() ? path : paths.set(0, path));
    } else if (path.score() > paths.get(0).score() - beam || isBestOfItsEdge(paths, path)) {
      paths.add(path);
    }
  }

  /** Every edge keeps one path, so that pruning never cuts the lattice in two. */
  private static boolean isBestOfItsEdge(List<Path> paths, Path path) {
    for (Path other : paths) {
      if (other.edge() == path.edge() && other.score() >= path.score()) {
        return false;
      }
    }
    return true;
  }

  private void arrive(WordGraph graph, Path path, Edge word, int bias) {
    int score = path.score();
    if (path.edge() != WordGraph.NO_EDGE) {
      Edge before = graph.edge(path.edge());
      if (!before.canPrecede(word.first())) {
        return;
      }
      score -= word.isFiller() || before.last() == word.left() ? 0 : contextPenalty;
    }
    History history = path.history();
    if (word.isFiller()) {
      arrivals.add(new Arrival(path, HiddenMarks.NONE, history.state(), score));
      return;
    }
    int gap = word.start() - history.lastWordEnd();
    // A hesitation explains the pauses around it, and a mark is put after it rather than before.
    boolean markable = history.lastWord() != Vocabulary.START && !model.isFilledPause(word.word());
    boolean explained = !markable || model.isFilledPause(history.lastWord());
    for (int mark = HiddenMarks.NONE; mark < (markable ? marks.count() : 0); mark++) {
      float log10 =
          explained && mark == HiddenMarks.NONE ? 0 : marks.log10Fit(mark, history.lastWord(), gap);
      long state = history.state();
      if (mark != HiddenMarks.NONE) {
        int answer = model.ask(state, marks.word(mark));
        log10 += model.log10Probability(answer);
        state = model.nextState(answer);
      }
      int answer = model.ask(state, word.word());
      log10 += model.log10Probability(answer);
      int total = score + (int) (perLog10 * log10) + bias - wordPenalty;
      arrivals.add(new Arrival(path, mark, model.nextState(answer), total));
    }
  }

  /** Makes a node for each state among the good arrivals, and returns the best arrival at each. */
  private List<Arrival> connect(WordGraph graph) {
    int best = Integer.MIN_VALUE;
    for (Arrival arrival : arrivals) {
      best = Math.max(best, arrival.score());
    }
    int firstNode = graph.nodeCount();
    List<Arrival> winners = new ArrayList<>();
    for (Arrival arrival : arrivals) {
      if (arrival.score() >= best - beam / 2) {
        int i = 0;
        while (i < winners.size() && winners.get(i).state() != arrival.state()) {
          i++;
        }
        if (i == winners.size()) {
          winners.add(arrival);
        } else if (arrival.score() > winners.get(i).score()) {
          winners.set(i, arrival);
        }
        Path path = arrival.path();
        graph.addArc(path.node(), path.edge(), arrival.mark(), firstNode + i, arrival.score());
      }
    }
    arrivals.clear();
    return winners;
  }

  /** A segment ends at a pause, so words that a mark could follow are likelier there. */
  private void finish(WordGraph graph, List<Path> paths) {
    int end = graph.nodeCount();
    for (Path path : paths) {
      History history = path.history();
      float log10 = marks.log10Fit(HiddenMarks.NONE, history.lastWord(), Integer.MAX_VALUE);
      for (int mark = 0; mark < marks.count(); mark++) {
        log10 =
            Math.max(log10, model.log10Probability(model.ask(history.state(), marks.word(mark))));
      }
      int score = path.score() + (int) (perLog10 * log10);
      if (graph.addArc(path.node(), path.edge(), HiddenMarks.NONE, end, score)) {
        graph.endWith(history);
      }
    }
  }
}
