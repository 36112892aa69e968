package org.dikte.learning.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.LetterRules;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.Corpus;
import org.dikte.lm.Interpolation;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;

/** The recipe of a model that is made of a language pack and the English model's sounds. */
public final class PackModel {
  /** For the reports and the bare term lists. */
  private static final double[] WEIGHTS = {0.95, 0.05};

  private PackModel() {}

  /**
   * Writes a bundled model, which borrows the sounds of the English one in the folder beside it.
   */
  static void bundle(LanguagePack language, Path folder) throws IOException {
    PackLexicon pack = PackLexicon.of(language);
    Lexicon terms = pack.terms();
    G2p g2p = LetterRules.of(pack);
    TrainingText reports =
        TrainingText.of(PackText.reports(language), language, TrainingText.filledPauses(language));
    Set<String> listed = PackText.listedWords(language, terms);
    Set<String> words = new TreeSet<>(listed);
    words.addAll(reports.punctuated().vocabulary().words());
    Lexicon lexicon = NewWords.pronounce(words, terms, new Pronouncer(terms, g2p, pack)).lexicon();
    words.removeIf(word -> !lexicon.contains(word));
    Vocabulary vocabulary = Vocabulary.of(words);
    TrainingText text = reports.over(vocabulary);
    NgramModel bare = KneserNey.estimate(Corpus.of(List.of(List.copyOf(listed)), vocabulary), 1);
    ModelParts parts =
        ModelParts.compile(
            language,
            ModelFolder.open(folder.resolveSibling(PackLexicon.LENDER)).readAcoustic(),
            lexicon,
            Interpolation.merge(List.of(text.bigram(), bare), WEIGHTS, vocabulary),
            Interpolation.merge(List.of(text.rescoringModel(), bare), WEIGHTS, vocabulary));
    ModelFolder.writeBeside(PackLexicon.LENDER, folder, parts.with(text.topics()), lexicon, g2p);
  }
}
