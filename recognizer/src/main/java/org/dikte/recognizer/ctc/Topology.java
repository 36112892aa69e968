package org.dikte.recognizer.ctc;

import static org.dikte.acoustic.Hmms.STATES;
import static org.dikte.acoustic.scoring.AcousticScores.IMPOSSIBLE;

import java.nio.IntBuffer;
import java.util.List;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;

/**
 * CTC's paths as HMMs, on the search's frames of 10 ms, of which a network's frame is two or more.
 * The first two states of a unit are its <i>head</i>, the letter, and the third is its <i>tail</i>,
 * the blanks after it. The tail may be skipped, except before the same letter.
 */
final class Topology {
  /** Each unit has a senone for its head, and then one for its tail. */
  static final int SENONES = 2;

  private static final int PLAIN = 0;
  private static final int DOUBLED = 1;
  private static final int SILENT = 2;

  private Topology() {}

  /** The first {@code letterCount} units are letters. */
  static Hmms of(List<String> units, int letterCount, double blankNats) {
    int silence = units.indexOf(Hmms.SILENCE);
    IntBuffer byNext = IntBuffer.allocate(units.size() * units.size());
    IntBuffer definitions = IntBuffer.allocate((units.size() + letterCount) * (2 + STATES));
    for (int unit = 0; unit < units.size(); unit++) {
      definitions.put(definition(unit, unit == silence ? SILENT : PLAIN));
      for (int next = 0; next < units.size(); next++) {
        byNext.put(next == unit && unit < letterCount ? units.size() + unit : unit);
      }
    }
    for (int letter = 0; letter < letterCount; letter++) {
      definitions.put(definition(letter, DOUBLED));
    }
    int blank = AcousticScores.ofNats(-blankNats);
    IntBuffer transitions =
        IntBuffer.allocate(3 * STATES * (STATES + 1))
            .put(matrix(0, blank))
            .put(matrix(IMPOSSIBLE, blank))
            .put(matrix(0, 0));
    return Hmms.byNextPhone(
        units, new int[] {silence}, byNext.flip(), definitions.flip(), transitions.array());
  }

  private static int[] definition(int unit, int matrix) {
    return new int[] {unit, matrix, SENONES * unit, SENONES * unit, SENONES * unit + 1};
  }

  private static int[] matrix(int withoutTail, int blank) {
    int no = IMPOSSIBLE;
    return new int[] {no, 0, no, no, no, 0, blank, withoutTail, no, no, blank, 0};
  }
}
