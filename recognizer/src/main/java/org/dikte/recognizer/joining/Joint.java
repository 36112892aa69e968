package org.dikte.recognizer.joining;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Lattice.Edge;

/**
 * The network's best reading of a stretch, with the local variations that either model proposes.
 * Both score each variation against that reading, between the same neighbours.
 */
public final class Joint {
  /** The neighbours on each side last at least this long, so that the cut there does not matter. */
  private static final int CONTEXT_FRAMES = 20;

  /** A network writes a letter about this long after its sound has begun. */
  public static final int DELAY_FRAMES = 3;

  private final List<Edge> best;
  private final List<Integer> reading;
  private final int endFrame;
  private final double networkAgreement;
  private final double gaussianAgreement;
  private final List<Scored> variations = new ArrayList<>();

  /** A variation's words with their times, and how far each model puts it ahead of the reading. */
  private record Scored(Variation variation, List<Edge> timed, double network, double gaussian) {}

  /**
   * Scores the variations.
   *
   * @param best the words of the network's best reading: at least one, and no fillers
   * @param spelled the network's readings, first that of its letters alone
   * @param sounded the Gaussian model's readings, best first
   */
  public Joint(
      List<Edge> best,
      int endFrame,
      List<List<Integer>> spelled,
      List<List<Integer>> sounded,
      Judge network,
      Judge gaussian) {
    this.best = best;
    this.reading = best.stream().map(Edge::word).toList();
    this.endFrame = endFrame;
    this.networkAgreement = agreement(spelled.get(0));
    this.gaussianAgreement = agreement(sounded.get(0));
    Set<Variation> proposed = new LinkedHashSet<>();
    sounded.forEach(other -> Variation.collect(reading, other, proposed));
    spelled.forEach(other -> Variation.collect(reading, other, proposed));
    proposed.removeIf(variation -> variation.words().contains(Vocabulary.UNKNOWN));
    for (Variation variation : proposed) {
      score(variation, network, gaussian).ifPresent(variations::add);
    }
  }

  /** A lattice of the reading and its variations, with both models' scores. */
  public Lattice lattice(JoiningOptions options) {
    Chains chains = new Chains();
    List<Edge> path = new ArrayList<>();
    for (int i = 0; i < best.size(); i++) {
      Edge word = best.get(i);
      path.addAll(chains.add(List.of(word), junction(i), junction(i + 1), word.score()));
    }
    double networkWeight = options.network().at(networkAgreement);
    double gaussianWeight = options.gaussian().at(gaussianAgreement);
    double limit = AcousticScores.ofNats(options.limitNats());
    for (Scored scored : variations) {
      int from = scored.variation().from();
      int to = scored.variation().to();
      double score =
          best.subList(from, to).stream().mapToInt(Edge::score).sum()
              + networkWeight * scored.network()
              + gaussianWeight * limit * Math.tanh(scored.gaussian() / limit);
      chains.add(scored.timed(), junction(from), junction(to), (int) score);
    }
    long score = path.stream().mapToLong(Edge::score).sum();
    return new Lattice(chains.edges(), path, score, true, IntList.of());
  }

  private double agreement(List<Integer> other) {
    double differences = Variation.align(reading, other).counts().errors();
    return Math.max(0, 1 - differences / Math.max(reading.size(), other.size()));
  }

  private Optional<Scored> score(Variation variation, Judge network, Judge gaussian) {
    int first = variation.from();
    while (first > 0 && junction(variation.from()) - junction(first) < CONTEXT_FRAMES) {
      first--;
    }
    int last = variation.to();
    while (last < best.size() && junction(last) - junction(variation.to()) < CONTEXT_FRAMES) {
      last++;
    }
    int start = junction(first);
    int end = junction(last);
    List<Integer> kept = reading.subList(first, last);
    List<Integer> changed = variation.within(reading, first, last);
    Optional<Lattice> before = network.align(kept, start, end);
    Optional<Lattice> after = network.align(changed, start, end);
    if (before.isEmpty() || after.isEmpty()) {
      return Optional.empty();
    }
    List<Edge> timed =
        after.get().bestPath().stream()
            .filter(edge -> !edge.isFiller())
            .skip(variation.from() - first)
            .limit(variation.words().size())
            .map(edge -> edge.shifted(start))
            .toList();
    int early = Math.max(0, start - DELAY_FRAMES);
    int late = end == endFrame ? end : end - DELAY_FRAMES;
    double gain = gain(gaussian.align(kept, early, late), gaussian.align(changed, early, late));
    return Optional.of(new Scored(variation, timed, gain(before, after), gain));
  }

  /** Words that do not fit at all are as far behind as can be. */
  private static double gain(Optional<Lattice> before, Optional<Lattice> after) {
    long unfit = AcousticScores.IMPOSSIBLE;
    return (double)
        (after.map(Lattice::score).orElse(unfit) - before.map(Lattice::score).orElse(unfit));
  }

  /** The frame at which a word of the reading takes over. A pause belongs to the word before. */
  private int junction(int place) {
    if (place == best.size()) {
      return endFrame;
    }
    return place == 0 ? 0 : best.get(place).start();
  }
}
