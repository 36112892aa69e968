package org.dikte.learning.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.SphinxModel;
import org.dikte.corpora.archive.ReportArchive;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.Corpus;
import org.dikte.lm.GeneralEnglish;
import org.dikte.lm.Interpolation;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Pruning;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;

/**
 * The recipe of the bundled English model, which the build runs. Its inputs are the language pack's
 * text and terms, and Sphinx4's acoustic model, dictionary and general trigram.
 */
public final class BundledModel {
  /** The commonest general words are listened for too, since histories and names are dictated. */
  private static final int GENERAL_WORDS = 12_000;

  private static final double GENERAL_PRUNING = 1e-7;

  /** The search builds a tree of every bigram that it meets, so it gets fewer. */
  private static final double FIRST_PASS_PRUNING = 4e-7;

  /** For reports, literal dictations, general English and the bare term lists. */
  private static final double[] WEIGHTS = {0.80, 0.05, 0.13, 0.02};

  private BundledModel() {}

  /** Writes the model into the folder that the one argument names. */
  public static void main(String[] args) throws IOException {
    LanguagePack language = LanguagePack.load("en");
    PackLexicon pack = PackLexicon.of(language);
    Lexicon terms = pack.terms();
    Path cmudict = ClassPath.find("/edu/cmu/sphinx/models/en-us/cmudict-en-us.dict").orElseThrow();
    Lexicon known = pack.read(TextFile.of(cmudict)).overriddenBy(terms);
    G2p g2p = G2p.train(known);

    TrainingText reports = readReports(language);
    Corpus literal = TrainingText.literal(language);
    NgramModel general = GeneralEnglish.load();
    Set<String> listed = listedWords(language, terms);

    Set<String> words = new TreeSet<>(listed);
    words.addAll(reports.punctuated().vocabulary().words());
    words.addAll(literal.vocabulary().words());

    words.addAll(commonest(general));
    Lexicon lexicon = NewWords.pronounce(words, known, new Pronouncer(known, g2p, pack)).lexicon();
    words.removeIf(word -> !lexicon.contains(word));
    Vocabulary vocabulary = Vocabulary.of(words);

    TrainingText text = reports.over(vocabulary);
    NgramModel everyday =
        Pruning.byEntropy(Pruning.restrict(general, vocabulary, 3), GENERAL_PRUNING);
    NgramModel spoken = KneserNey.estimate(literal.over(vocabulary), 2);
    NgramModel bare = KneserNey.estimate(Corpus.of(List.of(List.copyOf(listed)), vocabulary), 1);
    NgramModel firstPass =
        Interpolation.merge(
            List.of(
                text.bigram(),
                spoken,
                Pruning.byEntropy(Pruning.restrict(everyday, vocabulary, 2), FIRST_PASS_PRUNING),
                bare),
            WEIGHTS,
            vocabulary);
    NgramModel rescoring =
        Interpolation.merge(
            List.of(text.rescoringModel(), spoken, everyday, bare), WEIGHTS, vocabulary);
    AcousticModel acoustic = SphinxModel.compile(SphinxModel.englishResource("en-us"));
    ModelFolder.write(
        Path.of(args[0]),
        ModelParts.compile(language, acoustic, lexicon, firstPass, rescoring).with(text.topics()),
        lexicon,
        g2p);
  }

  /** The words to listen for even if no text has them. */
  private static Set<String> listedWords(LanguagePack language, Lexicon terms) throws IOException {
    Set<String> listed = new TreeSet<>(terms.words());
    listed.addAll(
        Corpus.read(TextFile.of(language.resolve("terms/words.txt"))).vocabulary().words());
    language.wordClasses().values().forEach(listed::addAll);
    listed.addAll(language.filledPauses());
    return listed;
  }

  private static TrainingText readReports(LanguagePack language) throws IOException {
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
    return TrainingText.of(dictations, language, TrainingText.filledPauses(language));
  }

  private static List<String> commonest(NgramModel general) {
    Vocabulary vocabulary = general.vocabulary();
    return IntStream.range(Vocabulary.FIRST_WORD, vocabulary.size())
        .boxed()
        .sorted(Comparator.comparingDouble(word -> -general.arcLog10Probability(word)))
        .map(vocabulary::word)
        .filter(word -> word.matches("[a-z][a-z']*"))
        .limit(GENERAL_WORDS)
        .toList();
  }
}
