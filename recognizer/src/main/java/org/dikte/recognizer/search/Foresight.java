package org.dikte.recognizer.search;

import java.util.Arrays;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;

/**
 * Phone look-ahead (Ortmanns, Eiden, Ney and Coenen, 1997). Most HMMs that a plain search enters
 * die within a few frames. So each phone gets a handicap: how badly even its best senones fit the
 * next frames. A path must be ahead of the beam's edge by that much to enter the phone. The
 * handicap only prunes, and is no part of any score.
 */
final class Foresight {
  static final int FRAMES = 4;

  private static final int RING = FRAMES + 1;

  /**
   * The best paths must get on even where no word fits the sounds, as in a word that is misread.
   * Else they stall in a phone and swallow the words that follow, most of all in an adapted model.
   */
  private static final int MAX_HANDICAP = AcousticScores.ofNats(60);

  private final float weight;
  private final int phoneCount;

  /** A phone's senones lie between these. */
  private final int[] firstSenones;

  private final int[] endSenones;

  /** The scores of the present frame and those ahead, by senone and by phone. */
  private final int[][] senoneScores;

  private final int[][] phoneScores;
  private final int[] handicaps = new int[Pronunciations.END + 1];
  private int scoredFrames;

  Foresight(Hmms hmms, double weight) {
    this.weight = (float) weight;
    phoneCount = hmms.phones().size();
    firstSenones = new int[phoneCount];
    endSenones = new int[phoneCount];
    Arrays.fill(firstSenones, Integer.MAX_VALUE);
    int senoneCount = 0;
    for (int hmm = 0; hmm < hmms.count(); hmm++) {
      int phone = hmms.phone(hmm);
      for (int state = 0; state < Hmms.STATES; state++) {
        firstSenones[phone] = Math.min(firstSenones[phone], hmms.senone(hmm, state));
        endSenones[phone] = Math.max(endSenones[phone], hmms.senone(hmm, state) + 1);
      }
      senoneCount = Math.max(senoneCount, endSenones[phone]);
    }
    senoneScores = new int[RING][senoneCount];
    phoneScores = new int[RING][phoneCount];
  }

  void reset() {
    scoredFrames = 0;
    Arrays.fill(handicaps, 0);
  }

  /** The handicap of entering a phone after the present frame; none for the end of a word. */
  int handicap(int phone) {
    return handicaps[phone];
  }

  /** Without a weight it keeps nothing, and so costs nothing. */
  boolean isOn() {
    return weight > 0;
  }

  /** The score of the senone that fits the present frame best. */
  int best(int frame) {
    return AcousticScores.best(phoneScores[frame % RING], 0, phoneCount);
  }

  /** Moves on to the next frame, and returns its scores. */
  int[] moveTo(int frame, AcousticScores scores) {
    if (!isOn()) {
      return scores.score(frame, AcousticScores.allPhones(phoneCount));
    }
    while (scoredFrames <= frame + FRAMES && scoredFrames < scores.frameCount()) {
      keep(scores.score(scoredFrames, AcousticScores.allPhones(phoneCount)));
    }
    int best = Integer.MIN_VALUE;
    for (int phone = 0; phone < phoneCount; phone++) {
      int sum = 0;
      for (int ahead = frame + 1; ahead < scoredFrames; ahead++) {
        sum += phoneScores[ahead % RING][phone];
      }
      handicaps[phone] = sum;
      best = Math.max(best, sum);
    }
    for (int phone = 0; phone < phoneCount; phone++) {
      handicaps[phone] = Math.min(MAX_HANDICAP, (int) (weight * (best - handicaps[phone])));
    }
    return senoneScores[frame % RING];
  }

  private void keep(int[] scores) {
    int place = scoredFrames++ % RING;
    System.arraycopy(scores, 0, senoneScores[place], 0, senoneScores[place].length);
    for (int phone = 0; phone < phoneCount; phone++) {
      phoneScores[place][phone] =
          AcousticScores.best(scores, firstSenones[phone], endSenones[phone]);
    }
  }
}
