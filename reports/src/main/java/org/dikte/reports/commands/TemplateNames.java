package org.dikte.reports.commands;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;

/** Finds the one template that some words name. It never guesses between two. */
final class TemplateNames {
  static final TemplateNames NONE = new TemplateNames(Map.of());

  private final Map<String, List<String>> spokenNames;

  private TemplateNames(Map<String, List<String>> spokenNames) {
    this.spokenNames = spokenNames;
  }

  static TemplateNames of(Collection<String> names, Verbalizer verbalizer) {
    Map<String, List<String>> spoken = new LinkedHashMap<>();
    for (String name : names) {
      spoken.put(name, verbalizer.speak(name).stream().map(SpokenWord::word).toList());
    }
    return new TemplateNames(spoken);
  }

  List<List<String>> spoken() {
    return List.copyOf(spokenNames.values());
  }

  /** The name as it is, or else in another order ("chest CT"), or else in part ("thyroid"). */
  Optional<String> find(List<String> said) {
    String joined = String.join("", said);
    return only(name -> String.join("", name).equals(joined))
        .or(() -> only(name -> name.size() == said.size() && said.containsAll(name)))
        .or(() -> only(name -> name.containsAll(said)));
  }

  private Optional<String> only(Predicate<List<String>> fits) {
    List<String> found =
        spokenNames.entrySet().stream()
            .filter(entry -> fits.test(entry.getValue()))
            .map(Map.Entry::getKey)
            .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }
}
