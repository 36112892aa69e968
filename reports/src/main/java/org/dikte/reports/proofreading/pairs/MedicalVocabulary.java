package org.dikte.reports.proofreading.pairs;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.Token;

/**
 * Mines the medical words of a corpus. They are its long words that the model lacks, that begin
 * like one of the pack's terms, or that mark a topic: a text that has one tends to have it again.
 */
final class MedicalVocabulary {
  private static final int SHORTEST = 5;
  private static final int STEM = 6;
  private static final int TOPICAL_LENGTH = 7;

  private MedicalVocabulary() {}

  static Set<String> of(List<Manuscript> corpus, TextModel model) throws IOException {
    Set<String> stems = new HashSet<>();
    PackLexicon.of(model.language()).terms().words().forEach(term -> stems.add(stem(term)));
    Set<String> medical = new HashSet<>();
    for (Manuscript text : corpus) {
      Set<String> seen = new HashSet<>();
      for (Token token : text.tokens()) {
        String word = token.folded();
        boolean topical = !seen.add(word) && word.length() >= TOPICAL_LENGTH;
        if (!token.fixed()
            && word.length() >= SHORTEST
            && !model.isFunctionWord(word)
            && (topical || stems.contains(stem(word)) || !model.knows(word))) {
          medical.add(word);
        }
      }
    }
    return medical;
  }

  private static String stem(String word) {
    return word.substring(0, Math.min(STEM, word.length()));
  }
}
