package org.dikte.learning.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.SphinxModel;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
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
 * Writes the bundled models, as the build asks it to. The inputs of the English one are the
 * language pack's text and terms, and Sphinx4's acoustic model, dictionary and general trigram.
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

  /**
   * Takes the folder of all models, and then the codes of those to write into it. English comes
   * first, since the others borrow its sounds.
   */
  public static void main(String[] args) throws IOException {
    for (String code : List.of(args).subList(1, args.length)) {
      Path folder = Path.of(args[0], code);
      if (code.equals("en")) {
        writeEnglish(folder);
      } else {
        PackModel.of(LanguagePack.load(code)).bundle(folder);
      }
    }
  }

  private static void writeEnglish(Path folder) throws IOException {
    LanguagePack language = LanguagePack.load("en");
    PackLexicon pack = PackLexicon.of(language);
    Lexicon terms = pack.terms();
    Path cmudict = ClassPath.find("/edu/cmu/sphinx/models/en-us/cmudict-en-us.dict").orElseThrow();
    Lexicon known = pack.read(TextFile.of(cmudict)).overriddenBy(terms);
    G2p g2p = G2p.train(known);

    TrainingText reports =
        TrainingText.of(PackText.reports(language), language, TrainingText.filledPauses(language));
    Corpus literal = TrainingText.literal(language);
    NgramModel general = GeneralEnglish.load();
    Set<String> listed = PackText.listedWords(language);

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
        folder,
        ModelParts.compile(language, acoustic, lexicon, firstPass, rescoring).with(text.topics()),
        lexicon,
        g2p);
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
