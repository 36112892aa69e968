package org.dikte.learning.model;

import java.io.IOException;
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
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.lm.Corpus;

/** The text and the word lists of a language pack. */
final class PackText {
  private PackText() {}

  static List<Dictation> reports(LanguagePack language) throws IOException {
    Verbalizer verbalizer = new Verbalizer(language);
    SplittableRandom random = new SplittableRandom(1);
    List<Dictation> dictations = new ArrayList<>();
    List<String> problems =
        ReportArchive.read(
                List.of(language.resolve("reports")),
                null,
                report -> dictations.add(Dictation.of(report, verbalizer, random)))
            .problems();
    if (!problems.isEmpty()) {
      throw new InputException(String.join("\n", problems));
    }
    return dictations;
  }

  /** The words to listen for even if no text has them. */
  static Set<String> listedWords(LanguagePack language, Lexicon terms) throws IOException {
    Set<String> listed = new TreeSet<>(terms.words());
    listed.addAll(optional(language, "terms/words.txt").vocabulary().words());
    language.wordClasses().values().forEach(listed::addAll);
    listed.addAll(language.filledPauses());
    return listed;
  }

  /** A file of spoken words. It is empty if the pack lacks it. */
  static Corpus optional(LanguagePack language, String name) throws IOException {
    Path file = language.resolve(name);
    return Files.exists(file) ? Corpus.read(TextFile.of(file)) : Corpus.of(List.of());
  }
}
