package org.dikte.learning.model;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lm.ClassModel;
import org.dikte.lm.Corpus;
import org.dikte.lm.FilledPauses;
import org.dikte.lm.Interpolation;
import org.dikte.lm.KneserNey;
import org.dikte.lm.MooreLewis;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.dikte.lm.topics.Topics;

/**
 * Dictations in the forms that models are trained on. The forms with and without spoken punctuation
 * (Arisoy and Arslan, 2004) are estimated apart and interpolated: counting each report twice would
 * spoil the counts of counts that Kneser-Ney discounts come from.
 *
 * @param documents each dictation whole, after its exam description
 */
record TrainingText(
    LanguagePack language, FilledPauses pauses, Corpus punctuated, Corpus plain, Corpus documents) {
  private static final int RESCORING_ORDER = 4;
  private static final int CLASS_ORDER = 3;
  private static final double SELECTED_SHARE = 0.6;
  private static final double HESITATION = 0.02;
  private static final long SEED = 1;

  static TrainingText of(List<Dictation> dictations, LanguagePack language, FilledPauses pauses) {
    SplittableRandom random = new SplittableRandom(SEED);
    Corpus.Builder punctuated = new Corpus.Builder();
    Corpus.Builder plain = new Corpus.Builder();
    Corpus.Builder documents = new Corpus.Builder();
    for (Dictation dictation : dictations) {
      dictation.addTo(punctuated, plain, language, random);
      List<String> document = new ArrayList<>(dictation.exam());
      document.addAll(dictation.plain());
      documents.add(document);
    }
    return new TrainingText(language, pauses, punctuated.build(), plain.build(), documents.build());
  }

  /** A pack's dictations as they are spoken, hesitations and all. */
  static Corpus literal(LanguagePack language) throws IOException {
    return PackText.optional(language, "literal.txt");
  }

  static FilledPauses filledPauses(LanguagePack language) throws IOException {
    return FilledPauses.learn(literal(language), language.filledPauses());
  }

  /** The same text with gaps for the words outside a vocabulary. */
  TrainingText over(Vocabulary vocabulary) {
    return new TrainingText(
        language,
        pauses,
        punctuated.over(vocabulary),
        plain.over(vocabulary),
        documents.over(vocabulary));
  }

  /** The part of this text that is most like another. */
  TrainingText mostLike(TrainingText target) {
    return new TrainingText(
        language,
        pauses,
        MooreLewis.select(target.punctuated, punctuated, SELECTED_SHARE),
        MooreLewis.select(target.plain, plain, SELECTED_SHARE),
        documents);
  }

  /** The bigram of the first pass, for speakers who say their punctuation and those who do not. */
  NgramModel bigram() {
    List<NgramModel> forms =
        List.of(
            KneserNey.estimate(punctuated, 2), KneserNey.estimate(plain, 2), hesitantClasses(2));
    return hesitant(
        Interpolation.mergeLinearly(
            forms, new double[] {0.2, 0.45, 0.35}, punctuated.vocabulary()));
  }

  /** The long n-gram of the second pass, which treats marks that were not said as hidden words. */
  NgramModel rescoringModel() {
    List<NgramModel> forms =
        List.of(KneserNey.estimate(punctuated, RESCORING_ORDER), hesitantClasses(CLASS_ORDER));
    return hesitant(Interpolation.merge(forms, new double[] {0.65, 0.35}, punctuated.vocabulary()));
  }

  Topics topics() {
    return Topics.train(documents, Topics.DEFAULT_COUNT, SEED);
  }

  /** What finished text lacks: the numbers and dates that it happens not to hold, and "um". */
  private NgramModel hesitantClasses(int order) {
    return ClassModel.estimate(pauses.condition(punctuated, SEED), order, language.wordClasses());
  }

  /** A filled pause that the model does not expect is heard as a word, so one may come anywhere. */
  private NgramModel hesitant(NgramModel model) {
    List<String> said = new ArrayList<>(language.filledPauses());
    List<String> commonest = List.copyOf(said.subList(0, Math.min(2, said.size())));
    Collections.nCopies(50, commonest).forEach(said::addAll);
    NgramModel anywhere = KneserNey.estimate(Corpus.of(List.of(said)), 1);
    return Interpolation.mergeLinearly(
        List.of(model, anywhere), new double[] {1 - HESITATION, HESITATION}, model.vocabulary());
  }
}
