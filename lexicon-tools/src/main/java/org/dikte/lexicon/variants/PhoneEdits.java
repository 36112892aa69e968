package org.dikte.lexicon.variants;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The neighbours of a pronunciation. */
public final class PhoneEdits {
  private PhoneEdits() {}

  /** Every distinct string that one substitution, insertion or deletion makes. None is empty. */
  public static Set<List<String>> of(List<String> phones, Collection<String> inventory) {
    Set<List<String>> edits = new LinkedHashSet<>();
    for (int place = 0; place <= phones.size(); place++) {
      int next = Math.min(place + 1, phones.size());
      edits.add(splice(phones, place, next, List.of()));
      for (String phone : inventory) {
        edits.add(splice(phones, place, next, List.of(phone)));
        edits.add(splice(phones, place, place, List.of(phone)));
      }
    }
    edits.remove(phones);
    edits.remove(List.<String>of());
    return edits;
  }

  private static List<String> splice(List<String> phones, int from, int to, List<String> middle) {
    List<String> spliced = new ArrayList<>(phones.subList(0, from));
    spliced.addAll(middle);
    spliced.addAll(phones.subList(to, phones.size()));
    return List.copyOf(spliced);
  }
}
