package org.dikte.reports.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;

/** The lines of a pack's {@code checks} folder, and the forms that they take. */
record RuleFiles(LanguagePack language, Sections sections) {
  private static final String FOLDER = "checks";
  private static final List<String> FILES = List.of("grammar.txt", "medicine.txt");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d{1,9})?");

  /** The files of a pack; empty if it has no {@code checks} folder. */
  static Optional<RuleFiles> of(LanguagePack language) throws IOException {
    Path folder = language.resolve(FOLDER);
    if (!Files.isDirectory(folder)) {
      return Optional.empty();
    }
    Sections sections = Sections.NONE;
    for (String file : FILES) {
      sections = sections.followedBy(Sections.read(TextFile.of(folder.resolve(file))));
    }
    return Optional.of(new RuleFiles(language, sections));
  }

  /** The phrases of a section, each standing for the first of its synonyms. */
  Phrases<String> phrases(String section) {
    Phrases<String> phrases = new Phrases<>();
    for (String entry : sections.entries(section)) {
      List<String> synonyms = Sections.split(entry, "=");
      synonyms.forEach(phrase -> phrases.add(phrase, language, synonyms.get(0), (a, b) -> a));
    }
    return phrases;
  }

  /** The phrases of a section whose lines are {@code NUMBER: PHRASE, PHRASE}. */
  Phrases<Double> amounts(String section) throws InputException {
    Phrases<Double> phrases = new Phrases<>();
    for (Sections.Line line : sections.lines(section)) {
      List<String> parts = labelled(line);
      double amount = number(parts.get(0), line);
      for (String phrase : Sections.split(parts.get(1), ",")) {
        phrases.add(phrase, language, amount, (first, second) -> first);
      }
    }
    return phrases;
  }

  List<Sections.Line> required(String section) throws InputException {
    if (sections.lines(section).isEmpty()) {
      throw new InputException(language.resolve(FOLDER), "there is no [" + section + "]; add it");
    }
    return sections.lines(section);
  }

  /** What stands before a line's first colon, and what follows it. */
  static List<String> labelled(Sections.Line line) throws InputException {
    String[] parts = line.text().split(":", 2);
    if (parts.length < 2) {
      throw line.error("\"" + line.text() + "\" has no colon; write NAME: VALUE");
    }
    return List.of(parts[0].strip(), parts[1].strip());
  }

  static double number(String text, Sections.Line line) throws InputException {
    if (!NUMBER.matcher(text).matches()) {
      throw line.error("\"" + text + "\" is no number; write one such as 10 or 2.5");
    }
    return Double.parseDouble(text);
  }
}
