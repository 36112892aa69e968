package org.dikte.acoustic;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * The phones of a model and the HMM of each phone in each context. Contexts that share senones and
 * transitions share an HMM number. An HMM has three left-to-right states, and may skip some.
 */
public final class Hmms {
  public static final int STATES = 3;

  /** Sets of phones are the bits of a long. */
  public static final int MAX_PHONES = Long.SIZE;

  /** The search keeps the offset of a matrix in 16 bits. */
  private static final int MAX_MATRICES = 4096;

  /** Where a phone stands in its word. */
  public enum Position {
    BEGIN,
    INTERNAL,
    END,
    SINGLE
  }

  /** The name of the phone of silence. */
  public static final String SILENCE = "SIL";

  private final List<String> phones;
  private final int[] fillers;
  private final IntBuffer byContext;
  private final boolean byNextOnly;
  private final IntBuffer definitions;
  private final int[] transitions;
  private final int silence;
  private final long fillerPhones;

  /**
   * Makes an HMM set from its tables.
   *
   * @param fillers the phones that are no speech, silence among them
   * @param byContext HMM numbers as {@code [position][phone][left][right]}
   * @param definitions for each HMM, its phone, its transition matrix and its three senones
   * @param transitions scores as {@code [matrix][from state][to state or exit]}
   */
  public Hmms(
      List<String> phones,
      int[] fillers,
      IntBuffer byContext,
      IntBuffer definitions,
      int[] transitions) {
    this(phones, fillers, byContext, false, definitions, transitions);
  }

  private Hmms(
      List<String> phones,
      int[] fillers,
      IntBuffer byContext,
      boolean byNextOnly,
      IntBuffer definitions,
      int[] transitions) {
    this.byNextOnly = byNextOnly;
    this.phones = List.copyOf(phones);
    this.fillers = fillers;
    this.byContext = byContext;
    this.definitions = definitions;
    this.transitions = transitions;
    this.silence = phones.indexOf(SILENCE);
    long bits = 0;
    for (int filler : fillers) {
      bits |= 1L << filler;
    }
    this.fillerPhones = bits;
  }

  /**
   * The same for HMMs that depend on the next phone alone, numbered as {@code [phone][next]}. Such
   * a set is made when it is needed, and is never part of a stored model.
   */
  public static Hmms byNextPhone(
      List<String> phones,
      int[] fillers,
      IntBuffer byNext,
      IntBuffer definitions,
      int[] transitions) {
    return new Hmms(phones, fillers, byNext, true, definitions, transitions);
  }

  public List<String> phones() {
    return phones;
  }

  /** The phone of silence. */
  public int silence() {
    return silence;
  }

  public int[] fillers() {
    return fillers.clone();
  }

  /** A bit for each filler. */
  public long fillerPhones() {
    return fillerPhones;
  }

  public boolean isFiller(int phone) {
    return (fillerPhones >> phone & 1) != 0;
  }

  /** The context that a phone gives its neighbours. */
  public int asContext(int phone) {
    return isFiller(phone) ? silence : phone;
  }

  public int hmm(Position position, int phone, int left, int right) {
    return byContext.get(
        byNextOnly
            ? phone * phones.size() + right
            : contextIndex(phones.size(), position, phone, left, right));
  }

  public int phone(int hmm) {
    return definitions.get(hmm * (2 + STATES));
  }

  public int matrix(int hmm) {
    return definitions.get(hmm * (2 + STATES) + 1);
  }

  public int senone(int hmm, int state) {
    return definitions.get(hmm * (2 + STATES) + 2 + state);
  }

  public int count() {
    return definitions.limit() / (2 + STATES);
  }

  public int matrixCount() {
    return transitions.length / (STATES * (STATES + 1));
  }

  /** The score of moving between two states; state {@link #STATES} is the exit. */
  public int transition(int matrix, int from, int to) {
    return transitions[(matrix * STATES + from) * (STATES + 1) + to];
  }

  @SuppressWarnings("EnumOrdinal") // The table is laid out in the order of the constants.
  static int contextIndex(int phoneCount, Position position, int phone, int left, int right) {
    return ((position.ordinal() * phoneCount + phone) * phoneCount + left) * phoneCount + right;
  }

  /**
   * Whether every number in the tables points where it should.
   *
   * @param firstSenones those of each phone, and then the count of all
   */
  boolean isWellFormed(int[] firstSenones) {
    int count = phones.size();
    boolean valid =
        silence >= 0
            && isFiller(silence)
            && Set.copyOf(phones).size() == count
            && IntStream.of(fillers).allMatch(filler -> filler >= 0 && filler < count)
            && IntStream.of(transitions)
                .allMatch(score -> score >= AcousticScores.IMPOSSIBLE && score <= 0)
            && matrixCount() <= MAX_MATRICES
            && byContext.limit() == Position.values().length * count * count * count;
    for (int hmm = 0; valid && hmm < count(); hmm++) {
      int phone = phone(hmm);
      valid = phone >= 0 && phone < count && matrix(hmm) >= 0 && matrix(hmm) < matrixCount();
      for (int state = 0; valid && state < STATES; state++) {
        valid =
            senone(hmm, state) >= firstSenones[phone]
                && senone(hmm, state) < firstSenones[phone + 1];
      }
    }
    for (int context = 0; valid && context < byContext.limit(); context++) {
      int hmm = byContext.get(context);
      valid = hmm >= 0 && hmm < count() && phone(hmm) == context / (count * count) % count;
    }
    return valid;
  }

  static Hmms read(BinaryReader in) throws IOException {
    List<String> phones = in.readStrings();
    in.require(!phones.isEmpty() && phones.size() <= MAX_PHONES);
    return new Hmms(phones, in.readInts(), in.mapInts(), in.mapInts(), in.readInts());
  }

  void write(BinaryWriter out) throws IOException {
    out.writeStrings(phones);
    out.writeInts(fillers);
    out.writeInts(byContext);
    out.writeInts(definitions);
    out.writeInts(transitions);
  }
}
