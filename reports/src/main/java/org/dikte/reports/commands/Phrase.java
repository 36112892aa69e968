package org.dikte.reports.commands;

import java.util.List;
import java.util.Optional;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.Sections;

/** One way to say a command: fixed words, with at most one slot among them. */
record Phrase(Action action, List<String> head, Slot slot, List<String> tail) {
  /** What a slot takes. */
  enum Slot {
    NONE(""),
    WORDS("<words>"),
    TEMPLATE("<template>"),
    NUMBER("<number>"),
    LETTERS("<letters>");

    final String written;

    Slot(String written) {
      this.written = written;
    }
  }

  static Phrase parse(Action action, String text, Sections.Line line) throws InputException {
    List<String> words = Sections.split(text, " ");
    Phrase phrase = new Phrase(action, words, Slot.NONE, List.of());
    for (Slot slot : Slot.values()) {
      int at = words.indexOf(slot.written);
      if (at >= 0) {
        phrase =
            new Phrase(action, words.subList(0, at), slot, words.subList(at + 1, words.size()));
      }
    }
    String fixed = String.join("", phrase.head) + String.join("", phrase.tail);
    if (fixed.isEmpty() || fixed.contains("<")) {
      throw line.error(
          "\""
              + text
              + "\" needs a word, and at most one of <words>, <template>, <number> and <letters>");
    }
    return phrase;
  }

  /** The words in the slot, if the whole of what was said is this phrase. */
  Optional<List<String>> argument(List<String> said) {
    int end = said.size() - tail.size();
    boolean fits = slot == Slot.NONE ? end == head.size() : end > head.size();
    if (fits
        && said.subList(0, head.size()).equals(head)
        && said.subList(end, said.size()).equals(tail)) {
      return Optional.of(said.subList(head.size(), end));
    }
    return Optional.empty();
  }

  /** The phrase with these words in its slot. */
  String with(String argument) {
    return (String.join(" ", head) + " " + argument + " " + String.join(" ", tail)).strip();
  }
}
