package org.dikte.reports.commands;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.Sections;

/** A table from spoken names to what they stand for, such as "bravo" for b or "won" for 1. */
final class Spelling {
  private final Map<List<String>, String> written = new LinkedHashMap<>();
  private final int longestName;

  /** Reads lines such as {@code b = b | bravo | be}. */
  Spelling(List<Sections.Line> lines) throws InputException {
    for (Sections.Line line : lines) {
      List<String> sides = Sections.split(line.text(), "=");
      if (sides.size() != 2) {
        throw line.error("write: sign = its name | another name");
      }
      for (String name : Sections.split(sides.get(1), "|")) {
        written.putIfAbsent(Sections.split(name, " "), sides.get(0));
      }
    }
    longestName = written.keySet().stream().mapToInt(List::size).max().orElse(0);
  }

  List<List<String>> names() {
    return List.copyOf(written.keySet());
  }

  /** What one name stands for. */
  Optional<String> one(List<String> words) {
    return Optional.ofNullable(written.get(words));
  }

  /** What a string of names stands for, if every word is part of a name. Longer names win. */
  Optional<String> all(List<String> words) {
    StringBuilder signs = new StringBuilder();
    for (int at = 0; at < words.size(); ) {
      int end = Math.min(words.size(), at + longestName);
      while (end > at && !written.containsKey(words.subList(at, end))) {
        end--;
      }
      if (end == at) {
        return Optional.empty();
      }
      signs.append(written.get(words.subList(at, end)));
      at = end;
    }
    return signs.isEmpty() ? Optional.empty() : Optional.of(signs.toString());
  }
}
