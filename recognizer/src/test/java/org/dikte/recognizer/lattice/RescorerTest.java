package org.dikte.recognizer.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.lattice.WordGraph.Step;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Lattice.Edge;
import org.dikte.recognizer.search.PersonalNgrams;
import org.dikte.recognizer.search.Pronunciations;
import org.junit.jupiter.api.Test;

class RescorerTest {
  private static final double WEIGHT = 3;
  private static final double SCALE = 0.3;
  private static final RescoringOptions OPTIONS = new RescoringOptions(WEIGHT, 0, 0, 9000, SCALE);
  private static final NgramModel MODEL =
      KneserNey.estimate(
          Corpus.of(
              "no fracture period no effusion period\nno fracture period heart normal\nheart no effusion um normal\n"
                  .repeat(3)
                  .lines()
                  .map(line -> List.of(line.split(" ")))
                  .toList()),
          4);

  /** The same words as units, of which "ev +de" and "evde" spell one word. */
  private static final Map<Integer, String> PIECES =
      Map.of(id("no"), "ev", id("fracture"), "+de", id("effusion"), "evde", id("heart"), "+ki");

  /** Every path of a lattice, scored the plain way, in nats. */
  private record Path(List<Edge> words, double nats) {
    List<Integer> ids() {
      return words.stream().map(Edge::word).toList();
    }
  }

  @Property(tries = 60, seed = "1")
  void nBestIsTheBestOfAllPaths(@ForAll long seed) {
    Lattice lattice = randomLattice(new Random(seed));
    Map<List<Integer>, Double> best = new HashMap<>();
    paths(lattice).forEach(path -> best.merge(path.ids(), path.nats(), Math::max));
    List<Double> expected =
        best.values().stream().sorted(Comparator.reverseOrder()).limit(8).toList();

    WordGraph graph = rescore(lattice, new HiddenMarks());
    List<Nbest.Sequence> found = Nbest.of(graph, 8);

    assertThat(found)
        .hasSameSizeAs(expected)
        .extracting(Nbest.Sequence::words)
        .doesNotHaveDuplicates();
    assertThat(best.get(ids(graph.bestPath()))).isCloseTo(expected.get(0), within(0.05));
    for (int rank = 0; rank < found.size(); rank++) {
      assertThat(best.get(found.get(rank).words())).isCloseTo(expected.get(rank), within(0.05));
      assertThat(found.get(rank).logWeight() / SCALE)
          .isCloseTo(expected.get(rank) - expected.get(0), within(0.05));
    }
  }

  @Property(tries = 120, seed = "2")
  void confidenceIsTheShareOfPathsWithThatWordThere(@ForAll long seed, @ForAll boolean inPieces) {
    Lattice lattice = randomLattice(new Random(seed));
    WordGraph graph = rescore(lattice, new HiddenMarks());
    IntFunction<String> units = id -> inPieces ? PIECES.get(id) : MODEL.vocabulary().word(id);
    List<JoinedWord> best = JoinedWord.along(graph.bestPath(), units);
    List<Map<String, Double>> posteriors = Posteriors.along(graph, best, units);

    for (int i = 0; i < best.size(); i++) {
      int middle = (best.get(i).start() + best.get(i).end()) / 2;
      Map<String, Double> with = new HashMap<>();
      double all = 0;
      for (Path path : paths(lattice)) {
        double weight = Math.exp(SCALE * path.nats());
        all += weight;
        List<Step> steps = path.words().stream().map(e -> new Step(e, HiddenMarks.NONE)).toList();
        JoinedWord.along(steps, units).stream()
            .filter(word -> word.start() <= middle && middle < word.end())
            .forEach(word -> with.merge(word.text(), weight, Double::sum));
      }
      for (Map.Entry<String, Double> word : with.entrySet()) {
        assertThat(posteriors.get(i).getOrDefault(word.getKey(), 0.0))
            .isCloseTo(word.getValue() / all, within(0.01));
      }
    }
  }

  @Test
  void aPauseWhereASentenceCanEndGetsItsMark() {
    List<Edge> edges =
        List.of(
            edge("no", 0, 20),
            edge("fracture", 20, 60),
            edge("", 60, 90),
            edge("heart", 90, 120),
            edge("normal", 120, 160));

    List<Step> steps = rescore(lattice(edges), new HiddenMarks(id("period"))).bestPath();

    assertThat(steps).extracting(Step::markBefore).containsExactly(-1, -1, id("period"), -1);
  }

  @Test
  void theContextCarriesAcrossSegmentsAndFilledPauses() {
    Rescorer rescorer =
        new Rescorer(MODEL, PersonalNgrams.NONE, new HiddenMarks(), new int[] {id("um")}, OPTIONS);
    Lattice either = lattice(List.of(edge("fracture", 0, 40), edge("normal", 0, 40)));

    for (List<String> said : List.of(List.of("no", "fracture"), List.of("heart", "normal"))) {
      Lattice first = lattice(List.of(edge(said.get(0), 0, 30), edge("um", 30, 60)));
      History history = rescorer.rescore(first, rescorer.start(), word -> 0).history().shifted(100);
      assertThat(ids(rescorer.rescore(either, history, word -> 0).bestPath()))
          .containsExactly(id(said.get(1)));
    }
  }

  private static WordGraph rescore(Lattice lattice, HiddenMarks marks) {
    Rescorer rescorer = new Rescorer(MODEL, PersonalNgrams.NONE, marks, new int[0], OPTIONS);
    return rescorer.rescore(lattice, rescorer.start(), word -> 0);
  }

  private static Lattice randomLattice(Random random) {
    List<Edge> edges = new ArrayList<>();
    for (int start = 0; start < 4; start++) {
      for (String word : List.of("", "no", "fracture", "effusion", "heart")) {
        for (int end = start + 1; end <= Math.min(start + 2, 4); end++) {
          if (random.nextInt(3) == 0 || (word.equals("no") && end == start + 1)) {
            edges.add(new Edge(id(word), 0, start, end, -random.nextInt(2000), 0, 0, 0, 1));
          }
        }
      }
    }
    return lattice(edges);
  }

  private static List<Path> paths(Lattice lattice) {
    List<Path> paths = new ArrayList<>();
    extend(lattice, new Path(List.of(), 0), 0, MODEL.startState(), paths);
    return paths;
  }

  private static void extend(Lattice lattice, Path path, int frame, int state, List<Path> paths) {
    if (frame == lattice.endFrame()) {
      paths.add(path);
    }
    for (Edge edge : lattice.edges()) {
      if (edge.start() == frame) {
        List<Edge> words = new ArrayList<>(path.words());
        double nats = path.nats() + edge.score() / 256.0;
        int next = state;
        if (!edge.isFiller()) {
          long step = MODEL.step(state, edge.word());
          words.add(edge);
          nats += WEIGHT * Math.log(10) * NgramModel.log10Probability(step);
          next = NgramModel.nextState(step);
        }
        extend(lattice, new Path(words, nats), edge.end(), next, paths);
      }
    }
  }

  private static Lattice lattice(List<Edge> edges) {
    return new Lattice(edges, List.of(edges.get(edges.size() - 1)), 0, true, IntList.of());
  }

  private static Edge edge(String word, int start, int end) {
    return new Edge(id(word), 0, start, end, 0, 0, 0, 0, 1);
  }

  private static int id(String word) {
    return word.isEmpty() ? Pronunciations.FILLER : MODEL.vocabulary().id(word);
  }

  private static List<Integer> ids(List<Step> steps) {
    return steps.stream().map(step -> step.edge().word()).toList();
  }
}
