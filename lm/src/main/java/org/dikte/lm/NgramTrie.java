package org.dikte.lm;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A model while it is being made: a fixed set of n-grams whose weights can change.
 *
 * <p>Each n-gram is a node. Node 0 is the empty n-gram, and the others are sorted by length and
 * then by their words, so the children of a node are adjacent. Every word has a unigram, and every
 * prefix of an n-gram is present. The longest n-grams have no entry in the arrays about contexts.
 */
final class NgramTrie {
  static final int ROOT = 0;

  /** Probability mass below this is rounding error. */
  private static final double NEGLIGIBLE = 1e-7;

  final Vocabulary vocabulary;
  final int[] words;

  /** The node of each n-gram's longest proper suffix that is present. */
  final int[] suffixes;

  final float[] log10Probabilities;
  final float[] log10Backoffs;
  final int[] firstChildren;
  private final int[] firstNodes;

  /** Makes room for this many n-grams of each length from one. Lengths with none are left out. */
  NgramTrie(Vocabulary vocabulary, int[] counts) {
    this.vocabulary = vocabulary;
    int order = (int) Arrays.stream(counts).filter(count -> count > 0).count();
    firstNodes = new int[order + 2];
    firstNodes[1] = 1;
    for (int length = 1; length <= order; length++) {
      firstNodes[length + 1] = firstNodes[length] + counts[length - 1];
    }
    words = new int[size()];
    suffixes = new int[size()];
    log10Probabilities = new float[size()];
    log10Backoffs = new float[contextCount()];
    firstChildren = new int[contextCount() + 1];
    firstChildren[contextCount()] = size();
  }

  static int unigram(int word) {
    return word + 1;
  }

  int order() {
    return firstNodes.length - 2;
  }

  int size() {
    return firstNodes[order() + 1];
  }

  /** The number of nodes that are short enough to have children. */
  int contextCount() {
    return firstNodes[order()];
  }

  /** The first n-gram of a length; one past the last of the length before. */
  int firstNode(int length) {
    return firstNodes[length];
  }

  /** The nodes of one length, for work that is independent from node to node. */
  IntStream inParallel(int length) {
    return IntStream.range(firstNodes[length], firstNodes[length + 1]).parallel();
  }

  int endChild(int context) {
    return firstChildren[context + 1];
  }

  /** The n-gram that adds a word to a context, or a negative number. */
  int child(int context, int word) {
    return context == ROOT
        ? unigram(word)
        : Arrays.binarySearch(words, firstChildren[context], endChild(context), word);
  }

  /** The log10 probability of a word after a context, backing off as needed. */
  double log10Probability(int context, int word) {
    int node = child(context, word);
    return node >= 0
        ? log10Probabilities[node]
        : log10Backoffs[context] + log10Probability(suffixes[context], word);
  }

  /** Fills {@link #suffixes}, once words and children are in place. */
  void linkSuffixes() {
    for (int length = 1; length < order(); length++) {
      inParallel(length).forEach(this::linkSuffixesOfChildren);
    }
  }

  private void linkSuffixesOfChildren(int context) {
    for (int node = firstChildren[context]; node < endChild(context); node++) {
      int shorter = context;
      do {
        shorter = suffixes[shorter];
        suffixes[node] = child(shorter, words[node]);
      } while (suffixes[node] < 0);
    }
  }

  /** Scales the unigrams, and sets the back-off weights, so that every context sums to one. */
  NgramTrie normalize() {
    log10Probabilities[unigram(Vocabulary.START)] = NgramModel.IMPOSSIBLE;
    scaleChildren(ROOT, 1 / massOfChildren(ROOT));
    for (int length = 1; length < order(); length++) {
      inParallel(length).forEach(this::normalize);
    }
    return this;
  }

  private void normalize(int context) {
    double seen = massOfChildren(context);
    double unseen = 1 - seen;
    double unseenBelow = 1 - massOfChildrenBelow(context);
    if (unseen < NEGLIGIBLE || unseenBelow < NEGLIGIBLE) {
      // There is nothing to pass down, or no word to pass it to.
      scaleChildren(context, (1 - NEGLIGIBLE) / seen);
      log10Backoffs[context] = Log10.of(NEGLIGIBLE / Math.max(unseenBelow, NEGLIGIBLE));
    } else {
      log10Backoffs[context] = Log10.of(unseen / unseenBelow);
    }
  }

  /**
   * Divides each context's distribution by its sum. Unlike {@link #normalize}, this keeps the ratio
   * between a context's own words and those reached by backing off.
   */
  NgramTrie rescale() {
    double[] sums = new double[contextCount()];
    sums[ROOT] = massOfChildren(ROOT);
    for (int length = 1; length < order(); length++) {
      inParallel(length)
          .forEach(
              context -> {
                double below = Math.max(0, sums[suffixes[context]] - massOfChildrenBelow(context));
                sums[context] =
                    massOfChildren(context) + Log10.toLinear(log10Backoffs[context]) * below;
              });
    }
    for (int context = 0; context < sums.length; context++) {
      scaleChildren(context, 1 / sums[context]);
      boolean hasChildren = firstChildren[context] < endChild(context);
      float shift = Log10.of(sums[suffixes[context]] / sums[context]);
      log10Backoffs[context] = hasChildren ? log10Backoffs[context] + shift : 0;
    }
    return this;
  }

  /** The probability, after a context, of the words that it has n-grams for. */
  double massOfChildren(int context) {
    double mass = 0;
    for (int node = firstChildren[context]; node < endChild(context); node++) {
      mass += Log10.toLinear(log10Probabilities[node]);
    }
    return mass;
  }

  /** The probability of the same words after the next shorter context. */
  double massOfChildrenBelow(int context) {
    double mass = 0;
    for (int node = firstChildren[context]; node < endChild(context); node++) {
      mass += Log10.toLinear(log10ProbabilityBelow(context, node));
    }
    return mass;
  }

  /** The log10 probability of a child's word after the next shorter context. */
  double log10ProbabilityBelow(int context, int node) {
    int shorter = suffixes[context];
    int suffix = suffixes[node];
    boolean isChildOfShorter = suffix >= firstChildren[shorter];
    return isChildOfShorter ? log10Probabilities[suffix] : log10Probability(shorter, words[node]);
  }

  private void scaleChildren(int context, double factor) {
    float shift = (float) Math.log10(factor);
    for (int node = firstChildren[context]; node < endChild(context); node++) {
      if (log10Probabilities[node] > NgramModel.IMPOSSIBLE) {
        log10Probabilities[node] = Math.min(0, log10Probabilities[node] + shift);
      }
    }
  }

  /** Turns the trie into its automaton, which takes over the arrays: the trie is spent. */
  NgramModel compile() {
    int stateCount = (int) IntStream.range(0, contextCount()).filter(this::isState).count();
    int[] firstStates = new int[order() + 1];
    int[] firstArcs = new int[stateCount + 1];
    int[] backoffStates = new int[stateCount];
    float[] backoffs = new float[stateCount];
    // A suffix comes before its n-gram, so each link can be replaced by the state it leads to.
    int[] nextStates = suffixes;
    backoffStates[NgramModel.EMPTY_STATE] = -1;
    int state = 1;
    for (int length = 1; length <= order(); length++) {
      firstStates[length] = state;
      for (int node = firstNodes[length]; node < firstNodes[length + 1]; node++) {
        nextStates[node] = nextStates[suffixes[node]];
        if (length < order() && isState(node)) {
          firstArcs[state] = firstChildren[node] - 1;
          backoffStates[state] = nextStates[node];
          backoffs[state] = log10Backoffs[node];
          nextStates[node] = state++;
        }
      }
    }
    int arcCount = size() - 1;
    firstArcs[stateCount] = arcCount;
    return new NgramModel(
        vocabulary,
        firstStates,
        IntBuffer.wrap(firstArcs),
        IntBuffer.wrap(backoffStates),
        FloatBuffer.wrap(backoffs),
        IntBuffer.wrap(words).slice(1, arcCount),
        FloatBuffer.wrap(log10Probabilities).slice(1, arcCount),
        IntBuffer.wrap(nextStates).slice(1, arcCount));
  }

  private boolean isState(int context) {
    return firstChildren[context] < endChild(context) || log10Backoffs[context] != 0;
  }
}
