package org.dikte.app.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.dikte.app.Console;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.WordList;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.Pronouncer;
import org.dikte.recognizer.ModelFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what language and phones a user's lexicon is in. */
final class LexiconOptions {
  private static final int WORDS_NAMED = 5;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "Language of the words, which sets their case and phones. Default: en.")
  private String language = "en";

  @Option(
      names = "--phones",
      paramLabel = "FILE",
      description = "A list of the phones, for a language without a pack.")
  private @Nullable Path phones;

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "Take the language and the defaults from this model, not the bundled one.")
  private @Nullable Path folder;

  private @Nullable LanguagePack pack;

  ModelFolder model() throws IOException {
    return folder == null ? ModelFolder.ofLanguage(language) : ModelFolder.open(folder);
  }

  LanguagePack pack() throws IOException {
    if (pack == null) {
      pack = folder == null ? LanguagePack.find(language) : model().readLanguage();
    }
    return pack;
  }

  /** The model's lexicon, unless the user's phones are not the model's. */
  Lexicon defaultLexicon() throws IOException {
    return phones == null ? model().readLexicon() : Lexicon.EMPTY;
  }

  /** Reads a lexicon that has at least one entry. */
  Lexicon read(TextFile file) throws IOException {
    Lexicon lexicon =
        phones == null
            ? PackLexicon.of(pack()).read(file)
            : LexiconFile.read(
                file,
                Set.copyOf(
                    WordList.read(new TextFile(phones, file.encoding()), UnaryOperator.identity())),
                pack()::fold);
    if (lexicon.words().isEmpty()) {
      throw new InputException(
          file.path(), "there is no entry; write a word and its phones a line");
    }
    return lexicon;
  }

  /**
   * Reads a lexicon to learn from. Words with letters foreign to the pack are named and left out.
   */
  Lexicon readToLearn(TextFile file, Console console) throws IOException {
    Lexicon lexicon = read(file);
    if (phones != null) {
      return lexicon;
    }
    LanguagePack alphabet = pack();
    Lexicon foreign = lexicon.filter(alphabet::hasForeignLetter);
    if (!foreign.words().isEmpty()) {
      List<String> named = foreign.words().stream().limit(WORDS_NAMED).toList();
      console.tell(
          file.path()
              + ": left out "
              + foreign.words().size()
              + " with letters outside the alphabet of \""
              + alphabet.code()
              + "\", such as "
              + String.join(", ", named)
              + "; check --encoding and --language, or give --phones to learn any alphabet");
    }
    return lexicon.filter(word -> !foreign.contains(word));
  }

  /** The pack's word parts and endings are in its own phones, so other phones go without them. */
  Pronouncer pronouncer(Lexicon lexicon, G2p g2p) throws IOException {
    return phones == null
        ? new Pronouncer(lexicon, g2p, PackLexicon.of(pack()))
        : new Pronouncer(lexicon, g2p);
  }
}
