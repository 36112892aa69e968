package org.dikte.learning.model;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.dikte.corpora.archive.ReportArchive;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.PackFolder;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.WordList;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.lm.Corpus;
import org.jspecify.annotations.Nullable;

/** The text and the word lists of a language pack. */
public final class PackText {
  private PackText() {}

  /** The pack's reports, of which there must be some. */
  public static List<Dictation> reports(LanguagePack language) throws IOException {
    Path folder = language.resolve(PackFolder.REPORTS);
    List<Dictation> reports =
        language.files().reports().isEmpty() ? List.of() : read(List.of(folder), null, language);
    if (reports.isEmpty()) {
      throw new InputException(folder, "there is no report; put some here, as text files");
    }
    return reports;
  }

  /** Any texts as dictations. A file that cannot be read is an error. */
  public static List<Dictation> read(
      List<Path> paths, @Nullable Charset encoding, LanguagePack language) throws InputException {
    Verbalizer verbalizer = new Verbalizer(language);
    SplittableRandom random = new SplittableRandom(1);
    List<Dictation> dictations = new ArrayList<>();
    List<String> problems =
        ReportArchive.read(
                paths, encoding, report -> dictations.add(Dictation.of(report, verbalizer, random)))
            .problems();
    if (!problems.isEmpty()) {
      throw new InputException(String.join("\n", problems));
    }
    return dictations;
  }

  /** The words to listen for even if no text has them. */
  static Set<String> listedWords(LanguagePack language) throws IOException {
    Set<String> listed = new TreeSet<>(PackLexicon.of(language).termWords());
    language.wordClasses().values().forEach(listed::addAll);
    listed.addAll(language.filledPauses());
    return listed;
  }

  /** The words that the pack's formatting rules and voice commands wait for. */
  static Set<String> ruleWords(LanguagePack language) throws IOException {
    Set<String> words = new TreeSet<>(new Formatter(language).spokenWords());
    words.addAll(language.sections().entries("sides"));
    words.addAll(language.sections().entries("negations"));
    Path file = language.resolve("commands.txt");
    Sections commands = Files.exists(file) ? Sections.read(TextFile.of(file)) : Sections.NONE;
    for (String section : commands.names()) {
      for (Sections.Line line : commands.lines(section)) {
        String text = language.fold(line.text()).replaceAll("<[^>]*>|[,=|]", " ");
        words.addAll(WordList.split(text));
      }
    }
    words.removeIf(word -> !language.inAlphabet(word));
    return words;
  }

  /** A file of spoken words. It is empty if the pack lacks it. */
  static Corpus optional(LanguagePack language, String name) throws IOException {
    Path file = language.resolve(name);
    return Files.exists(file) ? Corpus.read(TextFile.of(file)) : Corpus.of(List.of());
  }
}
