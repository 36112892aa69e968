package org.dikte.corpora.presentation;

import java.util.Locale;

/** Numbers in words for people, the same in any locale. */
public final class Wording {
  private Wording() {}

  public static String percent(double value) {
    return String.format(Locale.ROOT, "%.2f%%", value);
  }

  /** A count and its noun, which must form its plural with "s". */
  public static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
