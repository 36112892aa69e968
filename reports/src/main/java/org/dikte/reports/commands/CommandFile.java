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
 * @param shown the phrases to teach a user, in the file's order
 * @param understood these and their usual mishearings, those with most fixed words first
 */
record CommandFile(
    List<Phrase> shown, List<Phrase> understood, Spelling numbers, Spelling letters) {
  /** Starts a line of phrases that are understood but not taught. */
  private static final String MISHEARD = "~";

  static CommandFile of(LanguagePack language) throws IOException {
    Path file = language.resolve("commands.txt");
    Sections sections = Files.exists(file) ? Sections.read(TextFile.of(file)) : Sections.NONE;
    Set<String> unknown = new HashSet<>(sections.names());
    unknown.removeAll(List.of("numbers", "letters"));
    List<Phrase> shown = new ArrayList<>();
    List<Phrase> understood = new ArrayList<>();
    for (Action action : Action.values()) {
      unknown.remove(action.id());
      for (Sections.Line line : sections.lines(action.id())) {
        for (String text : Sections.split(line.text().replace(MISHEARD, ""), ",")) {
          Phrase phrase = Phrase.parse(action, language.fold(text), line);
          understood.add(phrase);
          if (!line.text().startsWith(MISHEARD)) {
            shown.add(phrase);
          }
        }
      }
    }
    for (String name : unknown) {
      throw sections.lines(name).get(0).error("there is no command [" + name + "]; check its name");
    }
    understood.sort(Comparator.comparingInt(one -> -one.head().size() - one.tail().size()));
    return new CommandFile(
        List.copyOf(shown),
        List.copyOf(understood),
        new Spelling(sections.lines("numbers")),
        new Spelling(sections.lines("letters")));
  }
}
