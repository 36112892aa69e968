package org.dikte.recognizer;

import java.util.List;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.dikte.lm.topics.Topics;
import org.dikte.recognizer.search.Pronunciations;

/**
 * What recognition needs, for those who build models. All parts number words alike.
 *
 * @param firstPass the n-gram of the search, as a rule a bigram
 * @param topics what lets a context shift the second pass; there may be none
 */
public record ModelParts(
    LanguagePack language,
    AcousticModel acoustic,
    Pronunciations pronunciations,
    NgramModel firstPass,
    NgramModel rescoring,
    Topics topics) {

  /** Compiles the pronunciations of the n-grams' vocabulary. A word without any is never heard. */
  public static ModelParts compile(
      LanguagePack language,
      AcousticModel acoustic,
      Lexicon lexicon,
      NgramModel firstPass,
      NgramModel rescoring)
      throws InputException {
    Vocabulary vocabulary = firstPass.vocabulary();
    if (!vocabulary.words().equals(rescoring.vocabulary().words())) {
      throw new IllegalArgumentException("both n-grams must have the same vocabulary");
    }
    for (String word : vocabulary.words()) {
      for (Pronunciation variant : lexicon.pronunciations(word)) {
        if (!Pronunciations.canSay(acoustic.hmms(), variant)) {
          throw new InputException(
              "the acoustic model cannot say \"" + word + "\" as " + variant.text());
        }
      }
    }
    Pronunciations pronunciations =
        Pronunciations.of(
            acoustic.hmms(), vocabulary.size(), id -> lexicon.pronunciations(vocabulary.word(id)));
    return new ModelParts(
        language,
        acoustic,
        pronunciations,
        firstPass,
        rescoring,
        Topics.join(List.of(), vocabulary));
  }

  public ModelParts with(Pronunciations pronunciations) {
    return new ModelParts(language, acoustic, pronunciations, firstPass, rescoring, topics);
  }

  public ModelParts with(Topics topics) {
    return new ModelParts(language, acoustic, pronunciations, firstPass, rescoring, topics);
  }
}
