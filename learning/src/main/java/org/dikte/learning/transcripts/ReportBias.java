package org.dikte.learning.transcripts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lm.Corpus;
import org.dikte.lm.Interpolation;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Pruning;
import org.dikte.lm.Vocabulary;

/**
 * Makes language models that expect one report, and allow for what a speaker adds to it. All but
 * the report's own trigram is made once and is small, so that a model is cheap. Immutable.
 */
final class ReportBias {
  private static final int REPORT_ORDER = 3;

  /** With fewer words to choose from, extra speech is forced onto those of the report. */
  private static final int COMMON_WORDS = 5000;

  private static final double COMMON_PRUNING = 1e-5;

  /** How many of a language's filled pauses are expected anywhere. More add only false alarms. */
  private static final int COMMON_PAUSES = 2;

  /**
   * For the report, the background, the filled pauses and the repair words. The last two get far
   * more than their rates: they are short, and would lose to silence and to the report's words.
   */
  private static final double[] WEIGHTS = {0.5, 0.25, 0.2, 0.05};

  private final NgramModel background;
  private final NgramModel pauses;
  private final NgramModel repairs;

  /** The background is the pack's literal dictations and the commonest words of a model. */
  ReportBias(LanguagePack language, NgramModel general) throws IOException {
    Path literalFile = language.resolve("literal.txt");
    Corpus.Builder spoken = new Corpus.Builder();
    if (Files.exists(literalFile)) {
      spoken.add(TextFile.of(literalFile));
    }
    Corpus literal = spoken.build();
    Set<String> words = new TreeSet<>(commonest(general));
    words.addAll(literal.vocabulary().words());
    Vocabulary vocabulary = Vocabulary.of(words);
    NgramModel common = Pruning.byEntropy(Pruning.restrict(general, vocabulary, 2), COMMON_PRUNING);
    background =
        Interpolation.mergeLinearly(
            List.of(KneserNey.estimate(literal, 2), common), new double[] {1, 1}, vocabulary);
    pauses = anyOf(language.filledPauses().stream().limit(COMMON_PAUSES).toList());
    repairs = anyOf(language.sections().entries("repair word"));
  }

  /** A model in which each of some phrases may come anywhere. */
  private static NgramModel anyOf(List<String> phrases) {
    var text = new Corpus.Builder();
    phrases.forEach(phrase -> text.addFragment(List.of(phrase.split(" ")), false, false));
    return KneserNey.estimate(text.build(), 2);
  }

  /** Takes the ways in which the report may have been said. */
  NgramModel toward(List<List<String>> readings) {
    NgramModel report = KneserNey.estimate(Corpus.of(readings), REPORT_ORDER);
    List<NgramModel> models = List.of(report, background, pauses, repairs);
    return Interpolation.mergeLinearly(
        models, WEIGHTS, Vocabulary.union(models.stream().map(NgramModel::vocabulary).toList()));
  }

  private static List<String> commonest(NgramModel model) {
    return IntStream.range(Vocabulary.FIRST_WORD, model.vocabulary().size())
        .boxed()
        .sorted(Comparator.comparingDouble(word -> -model.arcLog10Probability(word)))
        .limit(COMMON_WORDS)
        .map(model.vocabulary()::word)
        .toList();
  }
}
