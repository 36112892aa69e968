package org.dikte.benchmarks.synthesis;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.Pronouncer;
import org.dikte.recognizer.ModelFolder;

/** The words that flite would misread: the pack's terms, and whatever CMUdict lacks. */
public final class MedicalWords {
  private final Lexicon terms;
  private final Lexicon everyday;
  private final Pronouncer pronouncer;

  public MedicalWords(ModelFolder model) throws IOException {
    PackLexicon pack = PackLexicon.of(model.readLanguage());
    Path cmudict = ClassPath.find("/edu/cmu/sphinx/models/en-us/cmudict-en-us.dict").orElseThrow();
    terms = pack.terms();
    everyday = pack.read(TextFile.of(cmudict));
    pronouncer = new Pronouncer(model.readLexicon(), model.readG2p(), pack);
  }

  /** The model's likeliest pronunciation, if the word is one of these. */
  public Optional<Pronunciation> pronunciation(String word) {
    return everyday.contains(word) && !terms.contains(word)
        ? Optional.empty()
        : pronouncer.pronounce(word).pronunciations().stream().findFirst();
  }
}
