package org.dikte.app.acoustic;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.learning.training.Scripts;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.LetterRules;
import org.dikte.lexicon.Pronouncer;
import org.dikte.recognizer.ModelFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how words are pronounced. A user's pack needs no model for that. */
final class WordOptions {
  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language: a code, or the folder of a pack. Default: en.")
  private @Nullable String language;

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "Take the language and the pronunciations from this model.")
  private @Nullable Path folder;

  @Option(
      names = "--lexicon",
      paramLabel = "FILE",
      description = "Your own pronunciations, which replace the others.")
  private @Nullable Path lexicon;

  private @Nullable LanguagePack pack;

  LanguagePack pack() throws IOException {
    if (pack == null) {
      pack = folder == null ? LanguagePack.find(languageName()) : model().readLanguage();
      if (folder != null
          && language != null
          && !LanguagePack.find(language).code().equals(pack.code())) {
        throw new InputException(folder, "this model is not for the language \"" + language + "\"");
      }
    }
    return pack;
  }

  ModelFolder model() throws IOException {
    return folder == null ? ModelFolder.ofLanguage(languageName()) : ModelFolder.open(folder);
  }

  Scripts scripts(@Nullable Charset encoding) throws IOException {
    Lexicon own = own(encoding);
    return new Scripts(pack(), own, () -> pronouncer(own));
  }

  Lexicon own(@Nullable Charset encoding) throws IOException {
    return lexicon == null
        ? Lexicon.EMPTY
        : PackLexicon.of(pack()).read(new TextFile(lexicon, encoding));
  }

  Pronouncer pronouncer(Lexicon own) throws IOException {
    PackLexicon sounds = PackLexicon.of(pack());
    boolean hasRules = LetterRules.areIn(sounds);
    if (folder == null && (hasRules || !pack().isBundled())) {
      Lexicon known = sounds.terms().overriddenBy(own);
      return new Pronouncer(known, hasRules ? LetterRules.of(sounds) : G2p.train(known), sounds);
    }
    ModelFolder model = model();
    return new Pronouncer(model.readLexicon().overriddenBy(own), model.readG2p(), sounds);
  }

  /** The command that puts a Sphinx model under these words. */
  String commandToUse(Path sounds) throws IOException {
    String acoustic = " --acoustic " + sounds;
    if (folder == null && !pack().isBundled()) {
      return "dikte language build " + language + acoustic;
    }
    String base = language == null ? "" : " --language " + language;
    if (folder != null) {
      base = " --model " + folder;
    }
    return "dikte import-model" + acoustic + base + " --out DIR";
  }

  private String languageName() {
    return language == null ? "en" : language;
  }
}
