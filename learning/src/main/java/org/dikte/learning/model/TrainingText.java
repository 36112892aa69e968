package org.dikte.learning.model;

import static org.dikte.recognizer.search.SearchOptions.t;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lm.ClassModel;
import org.dikte.lm.Corpus;
import org.dikte.lm.Interpolation;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;

/**
 * Dictations in the forms that models are trained on. The forms with and without spoken punctuation
 * (Arisoy and Arslan, 2004) are estimated apart and interpolated: counting each report twice would
 * spoil the counts of counts that Kneser-Ney discounts come from.
 *
 * @param documents each dictation whole, after its exam description
 */
record TrainingText(LanguagePack language, Corpus punctuated, Corpus plain, Corpus documents) {
  static final int RESCORING_ORDER = (int) t("order", 4);
  private static final int CLASS_ORDER = 3;

  /** Gathers dictations as word ids, so that a large archive need not be held as text. */
  static final class Builder {
    private final LanguagePack language;
    private final SplittableRandom random = new SplittableRandom(1);
    private final Corpus.Builder punctuated = new Corpus.Builder();
    private final Corpus.Builder plain = new Corpus.Builder();
    private final Corpus.Builder documents = new Corpus.Builder();

    Builder(LanguagePack language) {
      this.language = language;
    }

    void add(Dictation dictation) {
      dictation.addTo(punctuated, plain, language, random);
      List<String> document = new ArrayList<>(dictation.exam());
      document.addAll(dictation.plain());
      documents.add(document);
    }

    TrainingText build() {
      return new TrainingText(language, punctuated.build(), plain.build(), documents.build());
    }
  }

  /** The same text with gaps for the words outside a vocabulary. */
  TrainingText over(Vocabulary vocabulary) {
    return new TrainingText(
        language, punctuated.over(vocabulary), plain.over(vocabulary), documents.over(vocabulary));
  }

  /** The bigram of the first pass, for speakers who say their punctuation and those who do not. */
  NgramModel bigram() {
    List<NgramModel> forms =
        List.of(
            KneserNey.estimate(punctuated, 2),
            KneserNey.estimate(plain, 2),
            ClassModel.estimate(punctuated, 2, language.wordClasses()));
    return Interpolation.mergeLinearly(
        forms, new double[] {0.3, 0.5, 0.2}, punctuated.vocabulary());
  }

  /** The long n-gram of the second pass, which treats marks that were not said as hidden words. */
  NgramModel rescoringModel() {
    List<NgramModel> forms =
        List.of(
            KneserNey.estimate(punctuated, RESCORING_ORDER),
            ClassModel.estimate(punctuated, CLASS_ORDER, language.wordClasses()));
    return Interpolation.merge(forms, new double[] {0.7, 0.3}, punctuated.vocabulary());
  }
}
