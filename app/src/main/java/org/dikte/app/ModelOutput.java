package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.presentation.Wording;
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

  /** Writes the guesses for review, never over a list that the user may have mended. */
  void listForReview(NewWords words, Console console) throws IOException {
    if (words.guesses().isEmpty()) {
      return;
    }
    byte[] review = words.review().getBytes(UTF_8);
    Path file = folder.resolve("new-words.dict");
    for (int number = 2;
        Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), review);
        number++) {
      file = folder.resolve("new-words-" + number + ".dict");
    }
    Files.write(file, review);
    int guessed = (int) words.guesses().keySet().stream().filter(words.lexicon()::contains).count();
    int unsaid = words.guesses().size() - guessed;
    console.tell(
        "guessed how to say "
            + Wording.counted(guessed, "word")
            + (unsaid == 0 ? "" : ", and left out " + unsaid + " that cannot be pronounced")
            + "; review the list in "
            + file);
  }
}
