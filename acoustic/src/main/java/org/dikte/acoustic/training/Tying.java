package org.dikte.acoustic.training;

import java.io.IOException;
import org.dikte.acoustic.training.Contexts.Aspect;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;

/**
 * Gives every context a senone, whether it was heard or not: a decision tree for each state of each
 * phone. Senones are numbered as Sphinx does, those of the plain phones first.
 */
final class Tying {
  /** The ints of a node: its aspect, the two halves of its set, and its children or senone. */
  static final int NODE = 4;

  /** In place of an aspect. */
  static final int LEAF = -1;

  private static final Aspect[] ASPECTS = Aspect.values();

  /** Node {@code n} is the root for monophone state {@code n}. "No" follows right after "yes". */
  private final int[] nodes;

  Tying(int[] nodes) {
    this.nodes = nodes;
  }

  /** No trees: each context has the senone of its plain phone. */
  static Tying none() {
    return new Tying(new int[0]);
  }

  static int[] leaf(int senone) {
    return new int[] {LEAF, 0, 0, senone};
  }

  /** Asks whether an aspect is in a set, which has a bit for each of its members. */
  @SuppressWarnings("EnumOrdinal") // Read back through ASPECTS, and kept only between passes.
  static int[] question(Aspect aspect, long set, int yesNode) {
    return new int[] {aspect.ordinal(), (int) (set >>> Integer.SIZE), (int) set, yesNode};
  }

  boolean hasTrees() {
    return nodes.length > 0;
  }

  int senone(int context) {
    if (!hasTrees()) {
      return Contexts.monophoneState(context);
    }
    int at = Contexts.monophoneState(context) * NODE;
    while (nodes[at] != LEAF) {
      long set = (long) nodes[at + 1] << Integer.SIZE | Integer.toUnsignedLong(nodes[at + 2]);
      boolean yes = (set >>> ASPECTS[nodes[at]].of(context) & 1) != 0;
      at = (nodes[at + 3] + (yes ? 0 : 1)) * NODE;
    }
    return nodes[at + 3];
  }

  static Tying read(BinaryReader in) throws InputException {
    return new Tying(in.readInts());
  }

  void write(BinaryWriter out) throws IOException {
    out.writeInts(nodes);
  }
}
