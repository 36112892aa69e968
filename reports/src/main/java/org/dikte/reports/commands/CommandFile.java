package org.dikte.reports.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;

/**
 * A language pack's {@code commands.txt}. A pack without one has no commands.
 *
 * @param phrases those with most fixed words first, so that "correct that" is not "correct WORDS"
 */
record CommandFile(List<Phrase> phrases, Spelling numbers, Spelling letters) {
  static CommandFile of(LanguagePack language) throws IOException {
    Path file = language.resolve("commands.txt");
    Sections sections = Files.exists(file) ? Sections.read(TextFile.of(file)) : Sections.NONE;
    Set<String> known = new HashSet<>(List.of("numbers", "letters"));
    List<Phrase> phrases = new ArrayList<>();
    for (Action action : Action.values()) {
      known.add(action.id());
      for (Sections.Line line : sections.lines(action.id())) {
        for (String text : Sections.split(line.text(), ",")) {
          phrases.add(Phrase.parse(action, language.fold(text), line));
        }
      }
    }
    for (String name : sections.names()) {
      if (!known.contains(name)) {
        throw sections.lines(name).get(0).error("no command is called [" + name + "]; check it");
      }
    }
    phrases.sort(Comparator.comparingInt(one -> -one.head().size() - one.tail().size()));
    return new CommandFile(
        List.copyOf(phrases),
        new Spelling(sections.lines("numbers")),
        new Spelling(sections.lines("letters")));
  }
}
