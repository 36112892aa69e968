package org.dikte.recognizer.ctc;

import java.util.Arrays;
import java.util.List;

/**
 * How each phone tends to be spelled, learned from a lexicon by expectation maximisation. A phone
 * is written as a <i>head</i>, which is one letter or none, and then a <i>tail</i> of any number of
 * further letters: K as "c" and "h", or UW as "e" and "w".
 */
final class SoundSpellings {
  private static final int ROUNDS = 8;

  /** At the start, a tail or a missing head is this much less likely than a head. */
  private static final double UNUSUAL = 0.1;

  private static final double SMOOTHING = 0.01;

  /** The column for no head, and for the end of a tail. */
  private final int none;

  /** Probabilities, as {@code [phone][letter]}. */
  private double[][] heads;

  private double[][] tails;

  /** A word's phones, and its letters. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Example(int[] phones, int[] letters) {}

  SoundSpellings(int phoneCount, int letterCount, List<Example> examples) {
    none = letterCount;
    heads = table(phoneCount, 1, UNUSUAL);
    tails = table(phoneCount, UNUSUAL, 1);
    for (int round = 0; round < ROUNDS; round++) {
      double[][] headCounts = table(phoneCount, SMOOTHING, SMOOTHING);
      double[][] tailCounts = table(phoneCount, SMOOTHING, 1);
      for (Example example : examples) {
        count(example, headCounts, tailCounts);
      }
      heads = normalised(headCounts);
      tails = normalised(tailCounts);
    }
  }

  /** The probability of each letter as a phone's head, and last that of none. */
  double[] heads(int phone) {
    return heads[phone];
  }

  /** The probability of each letter as the next of a phone's tail, and last that of its end. */
  double[] tails(int phone) {
    return tails[phone];
  }

  int likeliestHead(int phone) {
    int best = 0;
    for (int letter = 1; letter < none; letter++) {
      best = heads[phone][letter] > heads[phone][best] ? letter : best;
    }
    return best;
  }

  /** Forward-backward. Cell {@code [i][j]} is where i phones have spelled j letters. */
  private void count(Example example, double[][] headCounts, double[][] tailCounts) {
    int[] phones = example.phones();
    int[] letters = example.letters();
    double[][] forward = forward(phones, letters);
    double total = forward[phones.length][letters.length];
    if (total < Double.MIN_NORMAL) {
      return;
    }
    double[][] backward = new double[phones.length + 1][letters.length + 1];
    backward[phones.length][letters.length] = 1 / total;
    for (int i = phones.length; i > 0; i--) {
      int phone = phones[i - 1];
      tailCounts[phone][none]++;
      for (int j = letters.length; j >= 0; j--) {
        double skipped = heads[phone][none] * backward[i][j];
        backward[i - 1][j] += skipped;
        headCounts[phone][none] += forward[i - 1][j] * skipped;
        if (j > 0) {
          double headed = heads[phone][letters[j - 1]] * backward[i][j];
          backward[i - 1][j - 1] += headed;
          headCounts[phone][letters[j - 1]] += forward[i - 1][j - 1] * headed;
          double tailed = tails[phone][letters[j - 1]] * backward[i][j];
          backward[i][j - 1] += tailed;
          tailCounts[phone][letters[j - 1]] += forward[i][j - 1] * tailed;
        }
      }
    }
  }

  /** Every path ends each tail once, so that factor is left out. */
  private double[][] forward(int[] phones, int[] letters) {
    double[][] forward = new double[phones.length + 1][letters.length + 1];
    forward[0][0] = 1;
    for (int i = 1; i <= phones.length; i++) {
      double[] head = heads[phones[i - 1]];
      double[] tail = tails[phones[i - 1]];
      forward[i][0] = forward[i - 1][0] * head[none];
      for (int j = 1; j <= letters.length; j++) {
        forward[i][j] =
            forward[i - 1][j] * head[none]
                + forward[i - 1][j - 1] * head[letters[j - 1]]
                + forward[i][j - 1] * tail[letters[j - 1]];
      }
    }
    return forward;
  }

  private double[][] table(int phoneCount, double forLetters, double forNone) {
    double[][] table = new double[phoneCount][none + 1];
    for (double[] row : table) {
      Arrays.fill(row, forLetters);
      row[none] = forNone;
    }
    return table;
  }

  private static double[][] normalised(double[][] counts) {
    for (double[] row : counts) {
      double sum = Arrays.stream(row).sum();
      Arrays.setAll(row, column -> row[column] / sum);
    }
    return counts;
  }
}
