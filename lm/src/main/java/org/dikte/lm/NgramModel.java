package org.dikte.lm;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * A back-off n-gram model as an automaton. A state is a context and an arc is an n-gram; a word
 * with no arc is looked up again in the back-off state, whose context is shorter. Histories that
 * the model cannot tell apart share a state. Immutable, and safe to share between threads.
 *
 * <p>The central call is {@link #step}:
 *
 * <pre>{@code
 * long step = model.step(state, word);
 * total += NgramModel.log10Probability(step);
 * state = NgramModel.nextState(step);
 * }</pre>
 */
public final class NgramModel {
  /** The empty context. It has an arc for every word, and the arc's number is the word's id. */
  public static final int EMPTY_STATE = 0;

  /** The log10 probability that stands for zero, as in ARPA files. */
  public static final float IMPOSSIBLE = -99;

  /** The longest n-grams that a file may have. */
  public static final int MAX_ORDER = 20;

  static final String KIND = "dikte-lm";
  private static final int VERSION = 1;

  private final Vocabulary vocabulary;
  // States are sorted by the length of their context and then by its words, and arcs by state and
  // then by word. Both firstStates (by context length) and firstArcs end with the total.
  private final int[] firstStates;
  private final IntBuffer firstArcs;
  private final IntBuffer backoffStates;
  private final FloatBuffer log10Backoffs;
  private final IntBuffer arcWords;
  private final FloatBuffer arcLog10Probabilities;
  private final IntBuffer arcNextStates;

  NgramModel(
      Vocabulary vocabulary,
      int[] firstStates,
      IntBuffer firstArcs,
      IntBuffer backoffStates,
      FloatBuffer log10Backoffs,
      IntBuffer arcWords,
      FloatBuffer arcLog10Probabilities,
      IntBuffer arcNextStates) {
    this.vocabulary = vocabulary;
    this.firstStates = firstStates;
    this.firstArcs = firstArcs;
    this.backoffStates = backoffStates;
    this.log10Backoffs = log10Backoffs;
    this.arcWords = arcWords;
    this.arcLog10Probabilities = arcLog10Probabilities;
    this.arcNextStates = arcNextStates;
  }

  /** Maps a model's file, and refuses one that is damaged. */
  public static NgramModel read(Path file) throws IOException {
    return read(new BinaryReader(file, KIND, VERSION));
  }

  /** Maps a model that is part of a larger compiled file. */
  public static NgramModel read(BinaryReader in) throws IOException {
    var model =
        new NgramModel(
            Vocabulary.read(in),
            in.readInts(),
            in.mapInts(),
            in.mapInts(),
            in.mapFloats(),
            in.mapInts(),
            in.mapFloats(),
            in.mapInts());
    in.require(model.hasFittingSizes() && (in.isVerified() || Soundness.holdsFor(model)));
    return model;
  }

  private boolean hasFittingSizes() {
    return order() >= 1
        && backoffStates.limit() == stateCount()
        && log10Backoffs.limit() == stateCount()
        && firstArcs.limit() == stateCount() + 1
        && arcLog10Probabilities.limit() == arcCount()
        && arcNextStates.limit() == arcCount();
  }

  public void write(Path file) throws IOException {
    try (var out = new BinaryWriter(file, KIND, VERSION)) {
      write(out);
    }
  }

  public void write(BinaryWriter out) throws IOException {
    vocabulary.write(out);
    out.writeInts(firstStates);
    out.writeInts(firstArcs);
    out.writeInts(backoffStates);
    out.writeFloats(log10Backoffs);
    out.writeInts(arcWords);
    out.writeFloats(arcLog10Probabilities);
    out.writeInts(arcNextStates);
  }

  /** Scores a word in a state. Unpack with {@link #log10Probability} and {@link #nextState}. */
  public long step(int state, int word) {
    float log10Probability = 0;
    int arc = findArc(state, word);
    while (arc < 0) {
      log10Probability += log10Backoffs.get(state);
      state = backoffStates.get(state);
      arc = findArc(state, word);
    }
    log10Probability += arcLog10Probabilities.get(arc);
    // Two results in one long, so that the decoder's inner loop allocates nothing.
    return (long) Float.floatToRawIntBits(log10Probability) << 32 | arcNextStates.get(arc);
  }

  public static float log10Probability(long step) {
    return Float.intBitsToFloat((int) (step >>> 32));
  }

  public static int nextState(long step) {
    return (int) step;
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** The length of the longest n-grams. */
  public int order() {
    return firstStates.length - 1;
  }

  /** The number of n-grams of one length, from 1 to the order. */
  public int ngramCount(int length) {
    return firstArc(firstStates[length]) - firstArc(firstStates[length - 1]);
  }

  /** The state after {@code <s>}. */
  public int startState() {
    return arcNextState(Vocabulary.START);
  }

  /** The number of states. A state's back-off state has a lower number. */
  public int stateCount() {
    return firstStates[order()];
  }

  public int arcCount() {
    return arcWords.limit();
  }

  /** The number of words in a state's context. */
  public int contextLength(int state) {
    int length = 0;
    while (state >= firstStates[length + 1]) {
      length++;
    }
    return length;
  }

  /** The first of a state's arcs, which are sorted by word id. */
  public int firstArc(int state) {
    return firstArcs.get(state);
  }

  /** One past the last of a state's arcs. */
  public int endArc(int state) {
    return firstArcs.get(state + 1);
  }

  public int arcWord(int arc) {
    return arcWords.get(arc);
  }

  public float arcLog10Probability(int arc) {
    return arcLog10Probabilities.get(arc);
  }

  public int arcNextState(int arc) {
    return arcNextStates.get(arc);
  }

  /** The state's own arc for a word, or -1 if the word is reached by backing off. */
  public int findArc(int state, int word) {
    if (state == EMPTY_STATE) {
      return word;
    }
    int low = firstArc(state);
    int high = endArc(state) - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int found = arcWords.get(middle);
      if (found < word) {
        low = middle + 1;
      } else if (found > word) {
        high = middle - 1;
      } else {
        return middle;
      }
    }
    return -1;
  }

  /** The state of the next shorter context, or -1 for the empty state. */
  public int backoffState(int state) {
    return backoffStates.get(state);
  }

  public float log10Backoff(int state) {
    return log10Backoffs.get(state);
  }

  /** The state whose context is an arc's whole n-gram, which has this length, or -1. */
  int ownState(int arc, int length) {
    int next = arcNextState(arc);
    return next >= firstStates[length] ? next : -1;
  }

  /** The first state whose context has this length; for the order, the number of states. */
  int firstState(int contextLength) {
    return firstStates[contextLength];
  }
}
