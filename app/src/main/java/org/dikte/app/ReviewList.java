package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.presentation.Wording;
import org.dikte.learning.model.NewWords;

/** The file of guessed pronunciations that a command leaves beside its model. */
public final class ReviewList {
  private ReviewList() {}

  /** Writes the guesses for review, never over a list that the user may have mended. */
  public static void write(NewWords words, Path folder, Console console) throws IOException {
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
    WholeFile.replace(file, draft -> Files.write(draft, review));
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
