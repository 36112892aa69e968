package org.dikte.corpora.lexicon;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.Sections;

/**
 * The phones of an acoustic model that stand in for those of another language. Its file has a line
 * for each phone: the phone, and then its stand-ins. Immutable.
 */
public final class PhoneMap {
  /** Leaves every phone as it is. */
  public static final PhoneMap NONE = new PhoneMap(Map.of());

  private final Map<String, List<String>> targets;

  private PhoneMap(Map<String, List<String>> targets) {
    this.targets = Collections.unmodifiableMap(targets);
  }

  /** Reads a map to the given phones. */
  public static PhoneMap read(TextFile file, Set<String> modelPhones) throws IOException {
    Map<String, List<String>> targets = new LinkedHashMap<>();
    Sections sections = Sections.read(file);
    for (String section : sections.names()) {
      for (Sections.Line line : sections.lines(section)) {
        List<String> fields =
            WordList.split(line.text()).stream().takeWhile(f -> !f.startsWith("#")).toList();
        if (fields.size() < 2) {
          throw line.error("write a phone, and after it the model's phones that stand in for it");
        }
        List<String> standIns = fields.subList(1, fields.size());
        for (String phone : standIns) {
          if (!modelPhones.contains(phone)) {
            String known = String.join(" ", new TreeSet<>(modelPhones));
            throw line.error("the model has no phone \"" + phone + "\"; choose from: " + known);
          }
        }
        if (targets.put(fields.get(0), standIns) != null) {
          throw line.error("\"" + fields.get(0) + "\" is mapped twice; keep one line for it");
        }
      }
    }
    return new PhoneMap(targets);
  }

  /** The phones that are mapped. */
  public Set<String> phones() {
    return targets.keySet();
  }

  /** The stand-ins of a phone. One that is not mapped stands for itself. */
  public List<String> target(String phone) {
    return targets.getOrDefault(phone, List.of(phone));
  }

  public Pronunciation apply(Pronunciation said) {
    List<String> phones = new ArrayList<>();
    said.phones().forEach(phone -> phones.addAll(target(phone)));
    return new Pronunciation(phones, said.probability());
  }

  public Lexicon apply(Lexicon lexicon) {
    if (targets.isEmpty()) {
      return lexicon;
    }
    Lexicon.Builder mapped = Lexicon.builder();
    for (String word : lexicon.words()) {
      lexicon.pronunciations(word).forEach(said -> mapped.add(word, apply(said)));
    }
    return mapped.build();
  }
}
