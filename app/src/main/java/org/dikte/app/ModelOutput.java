package org.dikte.app;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.learning.model.NewWords;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that write a model. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ModelOutput {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder of the new model. A model that is there is replaced.")
  Path folder;

  @Option(
      names = "--lexicon",
      paramLabel = "FILE",
      description = "Your own pronunciations, which replace the model's and its guesses.")
  private @Nullable Path lexicon;

  /** Refuses a place that cannot be a folder, before any work is done. */
  void check() throws InputException {
    if (Files.isRegularFile(folder)) {
      throw new InputException(folder, "this is a file; give --out the name of a folder");
    }
  }

  Lexicon readLexicon(LanguagePack language, AcousticModel acoustic, @Nullable Charset encoding)
      throws IOException {
    return lexicon == null
        ? Lexicon.builder().build()
        : LexiconFile.read(
            new TextFile(lexicon, encoding), Set.copyOf(acoustic.hmms().phones()), language::fold);
  }

  void listForReview(NewWords words, Console console) throws IOException {
    ReviewList.write(words, folder, console);
  }
}
