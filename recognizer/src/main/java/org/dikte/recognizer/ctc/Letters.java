package org.dikte.recognizer.ctc;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.dikte.corpora.language.LanguagePack;

/**
 * Those of a network's letters that a language has, folded as it folds them. A <i>symbol</i> is the
 * number of a letter, or of the separator or the blank, which follow the letters.
 */
public final class Letters {
  /** How the separator is written. */
  public static final char SEPARATOR = '|';

  /** That leaves the search a unit each for the separator and silence. */
  private static final int MAX_LETTERS = 62;

  private final String letters;

  /** For each token, its symbol, or -1. */
  private final int[] symbols;

  public Letters(Alphabet alphabet, LanguagePack language) {
    StringBuilder found = new StringBuilder();
    symbols = new int[alphabet.tokens().size()];
    for (int token = 0; token < symbols.length; token++) {
      String letter = alphabet.isLetter(token) ? language.fold(alphabet.tokens().get(token)) : "";
      boolean usable = letter.length() == 1 && (language.inAlphabet(letter) || letter.equals("'"));
      if (usable && found.indexOf(letter) < 0 && found.length() < MAX_LETTERS) {
        found.append(letter);
      }
      symbols[token] = usable ? found.indexOf(letter) : -1;
    }
    letters = found.toString();
    symbols[alphabet.separator()] = separator();
    symbols[alphabet.blank()] = blank();
  }

  /** The letters, in the order of their symbols. */
  public String all() {
    return letters;
  }

  int count() {
    return letters.length();
  }

  int separator() {
    return count();
  }

  int blank() {
    return count() + 1;
  }

  int symbolCount() {
    return count() + 2;
  }

  /** A letter or the separator, as it is written. */
  String name(int symbol) {
    return String.valueOf(symbol == separator() ? SEPARATOR : letters.charAt(symbol));
  }

  /**
   * The symbols of a word. A hyphen or a space parts it, and other marks are left out. There are
   * none if it has a digit, or a letter that the network lacks.
   */
  int[] spell(String word) {
    IntArrayList spelled = new IntArrayList();
    for (int i = 0; i < word.length(); i++) {
      char letter = word.charAt(i);
      if (letters.indexOf(letter) >= 0) {
        spelled.add(letters.indexOf(letter));
      } else if (Character.isLetterOrDigit(letter)) {
        return new int[0];
      } else if ("- |".indexOf(letter) >= 0 && !spelled.isEmpty() && i + 1 < word.length()) {
        spelled.add(separator());
      }
    }
    return spelled.toIntArray();
  }

  /** The likeliest symbol of each frame, without repeats and blanks, or a separator at an end. */
  public String read(List<float[]> frames) {
    StringBuilder text = new StringBuilder();
    int last = blank();
    for (float[] logits : frames) {
      double[] posteriors = posteriors(logits);
      int best = 0;
      for (int symbol = 1; symbol < posteriors.length; symbol++) {
        best = posteriors[symbol] > posteriors[best] ? symbol : best;
      }
      text.append(best == last || best == blank() ? "" : name(best));
      last = best;
    }
    return text.toString().replaceAll("\\|+", "|").replaceAll("^\\||\\|$", "");
  }

  /** The posteriors of a frame's symbols. Tokens that are no symbol count as the blank. */
  double[] posteriors(float[] logits) {
    float best = Float.NEGATIVE_INFINITY;
    for (float logit : logits) {
      best = Math.max(best, logit);
    }
    double[] posteriors = new double[symbolCount()];
    double sum = 0;
    for (int token = 0; token < logits.length; token++) {
      double odds = Math.exp(logits[token] - best);
      posteriors[symbols[token] < 0 ? blank() : symbols[token]] += odds;
      sum += odds;
    }
    for (int symbol = 0; symbol < posteriors.length; symbol++) {
      posteriors[symbol] /= sum;
    }
    return posteriors;
  }
}
