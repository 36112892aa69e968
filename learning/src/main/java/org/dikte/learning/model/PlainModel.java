package org.dikte.learning.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.Arpa;
import org.dikte.lm.Interpolation;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.dikte.lm.topics.Topics;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;

/**
 * A model's words and n-grams as other toolkits exchange them.
 *
 * @param lexicon its entries replace those of the model that this one is based on
 */
public record PlainModel(NgramModel firstPass, NgramModel rescoring, Lexicon lexicon) {
  /** The search counts a path's back-offs in three bits. */
  private static final int MAX_FIRST_PASS_ORDER = 8;

  /** Writes {@code first-pass.arpa}, {@code rescoring.arpa} and {@code lexicon.dict}. */
  public static void export(ModelFolder model, Path folder) throws IOException {
    Path firstPass = folder.resolve("first-pass.arpa");
    Path lexicon = folder.resolve("lexicon.dict");
    if (Files.exists(lexicon) && !Files.exists(firstPass)) {
      throw new InputException(lexicon, "this is not from an earlier export; name another folder");
    }
    ModelParts parts = model.readParts();
    Files.createDirectories(folder);
    WholeFile.replace(firstPass, file -> Arpa.write(parts.firstPass(), file));
    WholeFile.replace(
        folder.resolve("rescoring.arpa"), file -> Arpa.write(parts.rescoring(), file));
    Lexicon used = model.readLexicon().filter(parts.firstPass().vocabulary()::contains);
    WholeFile.replace(lexicon, file -> LexiconFile.write(used, file));
  }

  /** Compiles a model into a folder, and returns what had to be guessed. */
  public NewWords compile(ModelFolder base, AcousticModel acoustic, Path folder)
      throws IOException {
    if (firstPass.order() > MAX_FIRST_PASS_ORDER) {
      throw new InputException("the first pass takes n-grams up to order " + MAX_FIRST_PASS_ORDER);
    }
    LanguagePack language = base.readLanguage();
    G2p g2p = base.readG2p();
    Set<String> words = new TreeSet<>(firstPass.vocabulary().words());
    words.addAll(rescoring.vocabulary().words());
    Vocabulary vocabulary = Vocabulary.of(words);
    Lexicon known = base.readLexicon().overriddenBy(lexicon);
    NewWords added =
        NewWords.pronounce(words, known, new Pronouncer(known, g2p, PackLexicon.of(language)));
    if (firstPass.vocabulary().words().stream().noneMatch(added.lexicon()::contains)) {
      throw new InputException("the first-pass n-gram has no word that can be pronounced");
    }
    ModelParts parts =
        ModelParts.compile(
            language,
            acoustic,
            added.lexicon(),
            over(firstPass, vocabulary),
            over(rescoring, vocabulary));
    Topics topics = Topics.join(List.of(base.readParts().topics()), vocabulary);
    ModelFolder.write(folder, parts.with(topics), added.lexicon(), g2p);
    return added;
  }

  private static NgramModel over(NgramModel model, Vocabulary vocabulary) {
    return Interpolation.mergeLinearly(List.of(model), new double[] {1}, vocabulary);
  }
}
