package org.dikte.recognizer.search;

import java.util.Arrays;

/** Grows the large tables of a network in small steps, since every live speaker has their own. */
final class Growth {
  private Growth() {}

  static int[] to(int[] table, int length) {
    return length <= table.length ? table : Arrays.copyOf(table, length + length / 4);
  }
}
