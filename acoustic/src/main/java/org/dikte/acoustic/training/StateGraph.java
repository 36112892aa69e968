package org.dikte.acoustic.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.acoustic.training.PhoneGraph.Link;

/**
 * The HMM of a whole recording, in flat arrays. Arcs lead only to later states. The first state and
 * the last emit nothing: every path leaves the one before the first frame, and reaches the other
 * after the last.
 */
final class StateGraph {
  /** In place of a neighbour that makes no difference. */
  private static final int ANY = -1;

  /** A link in one pair of neighbours, and the state and weight with which it is left. */
  private record Copy(int right, int lastState, double exit) {}

  int stateCount;
  int[] contexts = new int[64];
  int[] senones = new int[64];
  double[] stays = new double[64];

  /** The furthest state that this one, or any before it, has an arc to. */
  int[] reaches = new int[64];

  /** The arcs into state {@code s}, but for its loop, end just before {@code arcEnds[s]}. */
  int[] arcEnds = new int[64];

  int[] arcSources = new int[128];
  double[] arcWeights = new double[128];

  private final Draft model;
  private final List<List<Copy>> copies = new ArrayList<>();
  private int arcCount;

  /**
   * Expands a script.
   *
   * @param inContext whether a phone gets a copy for each pair of neighbours, across words too
   */
  StateGraph(Script script, Draft model, boolean inContext) {
    this.model = model;
    int silence = model.phones.silence();
    for (Link link : new PhoneGraph(script, model.phones, !model.tying.hasTrees()).links) {
      List<Copy> own = new ArrayList<>(2);
      if (inContext && link.phone != silence) {
        for (long lefts = link.lefts; lefts != 0; lefts &= lefts - 1) {
          addCopies(link, Long.numberOfTrailingZeros(lefts), own);
        }
      } else {
        own.add(addCopy(link, ANY, ANY));
      }
      copies.add(own);
    }
    for (int state = 1; state < stateCount; state++) {
      reaches[state] = Math.max(reaches[state], reaches[state - 1]);
    }
  }

  private void addCopies(Link link, int left, List<Copy> into) {
    if (!Contexts.heedsRight(link.position)) {
      into.add(addCopy(link, left, ANY));
      return;
    }
    for (long rights = link.rights; rights != 0; rights &= rights - 1) {
      into.add(addCopy(link, left, Long.numberOfTrailingZeros(rights)));
    }
  }

  private Copy addCopy(Link link, int left, int right) {
    for (Link previous : link.before) {
      for (Copy copy : copies.get(previous.index)) {
        if ((left == ANY || left == previous.phone)
            && (copy.right() == ANY || copy.right() == link.phone)) {
          addArc(copy.lastState(), copy.exit() * link.weight);
        }
      }
    }
    int silence = model.phones.silence();
    int first =
        Contexts.of(
            link.phone,
            left == ANY ? silence : left,
            right == ANY ? silence : right,
            link.position);
    if (link.stateCount == 0) {
      addState(first, 0);
    }
    for (int i = 0; i < link.stateCount; i++) {
      if (i > 0) {
        addArc(stateCount - 1, 1 - stays[stateCount - 1]);
      }
      int context = first + link.firstState + i;
      addState(context, model.stays[Contexts.monophoneState(context)]);
    }
    return new Copy(right, stateCount - 1, 1 - stays[stateCount - 1]);
  }

  /** Adds an arc into the state that is added next. */
  private void addArc(int source, double weight) {
    if (arcCount == arcSources.length) {
      arcSources = Arrays.copyOf(arcSources, 2 * arcCount);
      arcWeights = Arrays.copyOf(arcWeights, 2 * arcCount);
    }
    arcSources[arcCount] = source;
    arcWeights[arcCount++] = weight;
    reaches[source] = stateCount;
  }

  private void addState(int context, double stay) {
    if (stateCount == contexts.length) {
      contexts = Arrays.copyOf(contexts, 2 * stateCount);
      senones = Arrays.copyOf(senones, 2 * stateCount);
      stays = Arrays.copyOf(stays, 2 * stateCount);
      reaches = Arrays.copyOf(reaches, 2 * stateCount);
      arcEnds = Arrays.copyOf(arcEnds, 2 * stateCount);
    }
    contexts[stateCount] = context;
    senones[stateCount] = model.tying.senone(context);
    stays[stateCount] = stay;
    arcEnds[stateCount++] = arcCount;
  }
}
