package org.dikte.acoustic.training;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.SenoneMixture;
import org.dikte.acoustic.training.Contexts.Aspect;
import org.jspecify.annotations.Nullable;

/**
 * Grows the decision trees that tie triphone states (Young, Odell and Woodland, 1994). Of all
 * leaves of all trees, the one whose best question gains the most likelihood is split next.
 */
final class Forest {
  /** No split leaves a senone with fewer frames. */
  private static final double LEAST_FRAMES = 100;

  /** Every way to divide the four positions in a word. */
  private static final List<Long> POSITION_SETS = LongStream.range(1, 8).boxed().toList();

  private record Leaf(int node, int monophoneState, SortedMap<Integer, Cluster> contexts) {
    Cluster pooled() {
      Cluster all = new Cluster();
      contexts.values().forEach(all::add);
      return all;
    }
  }

  private record Split(Leaf leaf, Aspect aspect, long set, double gain) {}

  private final Draft model;
  private final List<Gaussian> monophones;
  private final List<Long> phoneSets;
  private final List<int[]> nodes = new ArrayList<>();

  /** By node. */
  private final SortedMap<Integer, Leaf> leaves = new TreeMap<>();

  private final Queue<Split> splits =
      new PriorityQueue<>(
          Comparator.comparingDouble(Split::gain).reversed().thenComparing(s -> s.leaf().node()));

  /** Plants a root for each state of each phone. Silence keeps the senones that it has. */
  Forest(Draft model, SortedMap<Integer, Cluster> heard) {
    this.model = model;
    monophones = model.monophoneStates();
    phoneSets = Questions.of(monophones, model.varianceFloor);
    List<SortedMap<Integer, Cluster>> roots = new ArrayList<>();
    monophones.forEach(state -> roots.add(new TreeMap<>()));
    heard.forEach((context, own) -> roots.get(Contexts.monophoneState(context)).put(context, own));
    for (int state = 0; state < roots.size(); state++) {
      if (state / Hmms.STATES == model.phones.silence()) {
        nodes.add(Tying.leaf(state));
      } else {
        addLeaf(state, roots.get(state));
      }
    }
  }

  Draft grow(int senoneCount) {
    while (leaves.size() < senoneCount && !splits.isEmpty()) {
      apply(splits.remove());
    }
    List<Gaussian> senones = new ArrayList<>(monophones);
    List<Integer> parents = new ArrayList<>(IntStream.range(0, senones.size()).boxed().toList());
    List<Leaf> byPhone = new ArrayList<>(leaves.values());
    byPhone.sort(Comparator.comparingInt(Leaf::monophoneState));
    for (Leaf leaf : byPhone) {
      nodes.set(leaf.node(), Tying.leaf(senones.size()));
      Gaussian prior = monophones.get(leaf.monophoneState());
      senones.add(leaf.pooled().gaussian(prior, Statistics.TOWARD_PHONE, model.varianceFloor, 1));
      parents.add(leaf.monophoneState());
    }
    return new Draft(
        model.phones,
        new Tying(nodes.stream().flatMapToInt(IntStream::of).toArray()),
        senones.stream().map(senone -> new SenoneMixture(List.of(senone))).toList(),
        parents.stream().mapToInt(Integer::intValue).toArray(),
        model.stays,
        monophones,
        model.varianceFloor);
  }

  private void apply(Split split) {
    Leaf leaf = split.leaf();
    SortedMap<Integer, Cluster> yes = new TreeMap<>();
    SortedMap<Integer, Cluster> no = new TreeMap<>();
    leaf.contexts()
        .forEach(
            (context, own) ->
                (contains(split.set(), split.aspect().of(context)) ? yes : no).put(context, own));
    leaves.remove(leaf.node());
    nodes.set(leaf.node(), Tying.question(split.aspect(), split.set(), nodes.size()));
    addLeaf(leaf.monophoneState(), yes);
    addLeaf(leaf.monophoneState(), no);
  }

  private void addLeaf(int monophoneState, SortedMap<Integer, Cluster> contexts) {
    Leaf leaf = new Leaf(nodes.size(), monophoneState, contexts);
    nodes.add(Tying.leaf(0));
    leaves.put(leaf.node(), leaf);
    Split best = null;
    for (Aspect aspect : Aspect.values()) {
      best = bestSplit(leaf, aspect, best);
    }
    if (best != null) {
      splits.add(best);
    }
  }

  /** The best question about one aspect, if it is better than the best so far. */
  private @Nullable Split bestSplit(Leaf leaf, Aspect aspect, @Nullable Split soFar) {
    Map<Integer, Cluster> byValue = new TreeMap<>();
    long heardValues = 0;
    for (Map.Entry<Integer, Cluster> context : leaf.contexts().entrySet()) {
      int value = aspect.of(context.getKey());
      byValue.computeIfAbsent(value, first -> new Cluster()).add(context.getValue());
      heardValues |= 1L << value;
    }
    Cluster all = leaf.pooled();
    Split best = soFar;
    Set<Long> tried = new HashSet<>(List.of(0L));
    for (long set : aspect == Aspect.POSITION ? POSITION_SETS : phoneSets) {
      if (!tried.add(set & heardValues)) {
        continue;
      }
      Cluster yes = new Cluster();
      for (Map.Entry<Integer, Cluster> value : byValue.entrySet()) {
        if (contains(set, value.getKey())) {
          yes.add(value.getValue());
        }
      }
      double gain = gain(all, yes);
      if (gain > (best == null ? 0 : best.gain())) {
        best = new Split(leaf, aspect, set, gain);
      }
    }
    return best;
  }

  private double gain(Cluster all, Cluster yes) {
    if (Math.min(yes.count(), all.count() - yes.count()) < LEAST_FRAMES) {
      return 0;
    }
    float[] floor = model.varianceFloor;
    Cluster no = all.copy().subtract(yes);
    return yes.logLikelihood(floor) + no.logLikelihood(floor) - all.logLikelihood(floor);
  }

  private static boolean contains(long set, int value) {
    return (set >>> value & 1) != 0;
  }
}
