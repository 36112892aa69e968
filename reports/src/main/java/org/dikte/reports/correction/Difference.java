package org.dikte.reports.correction;

import java.util.List;
import org.dikte.reports.proofreading.TextModel;

/** In what two phrases differ. Writers differ in all but the last, so those are rarely mistakes. */
enum Difference {
  /** "Air space" and "airspace". */
  SPACING,
  /** "Changes" and "change is": endings and function words. */
  GRAMMAR,
  SUBSTANCE;

  private static final int LONGEST_ENDING = 3;

  static Difference between(List<String> from, List<String> to, TextModel model) {
    if (String.join("", from).equals(String.join("", to))) {
      return SPACING;
    }
    List<String> one = from.stream().filter(word -> !model.isFunctionWord(word)).toList();
    List<String> other = to.stream().filter(word -> !model.isFunctionWord(word)).toList();
    boolean sameStems = one.size() == other.size();
    for (int at = 0; sameStems && at < one.size(); at++) {
      sameStems = differInEnding(one.get(at), other.get(at));
    }
    return sameStems ? GRAMMAR : SUBSTANCE;
  }

  private static boolean differInEnding(String one, String other) {
    int shorter = Math.min(one.length(), other.length());
    int shared = 0;
    while (shared < shorter && one.charAt(shared) == other.charAt(shared)) {
      shared++;
    }
    return shared >= Math.min(shorter, LONGEST_ENDING)
        && shorter - shared < LONGEST_ENDING
        && Math.max(one.length(), other.length()) - shared <= LONGEST_ENDING;
  }
}
