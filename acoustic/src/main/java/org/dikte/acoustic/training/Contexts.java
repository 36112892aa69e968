package org.dikte.acoustic.training;

import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.Hmms.Position;

/**
 * Packs one state of one triphone into an int, a <i>context</i>, since there is one for each frame
 * of speech. The context of a later state of the same triphone is that many higher.
 */
final class Contexts {
  private static final int PHONE_BITS = 6;
  private static final int SMALL_BITS = 2;

  /** What a decision tree can ask about. */
  enum Aspect {
    LEFT(2 * SMALL_BITS + PHONE_BITS, PHONE_BITS),
    RIGHT(2 * SMALL_BITS, PHONE_BITS),
    POSITION(SMALL_BITS, SMALL_BITS);

    private final int shift;
    private final int bits;

    Aspect(int shift, int bits) {
      this.shift = shift;
      this.bits = bits;
    }

    /** The number of the neighbour, or of the position in the word. */
    int of(int context) {
      return context >> shift & ((1 << bits) - 1);
    }
  }

  private Contexts() {}

  /** The first state of a triphone. */
  @SuppressWarnings("EnumOrdinal") // Only ever compared with others that were packed here.
  static int of(int phone, int left, int right, Position position) {
    int phones = (phone << PHONE_BITS | left) << PHONE_BITS | right;
    return (phones << SMALL_BITS | position.ordinal()) << SMALL_BITS;
  }

  /**
   * PocketSphinx scores a word of one phone as if silence followed it, so such a word is learned
   * that way, whatever follows it.
   */
  static boolean heedsRight(Position position) {
    return position != Position.SINGLE;
  }

  static int phone(int context) {
    return context >> (2 * (SMALL_BITS + PHONE_BITS));
  }

  /** The state of the plain phone, counted through all phones. It is that state's senone too. */
  static int monophoneState(int context) {
    return phone(context) * Hmms.STATES + (context & ((1 << SMALL_BITS) - 1));
  }
}
