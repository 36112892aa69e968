package org.dikte.app.acoustic;

import java.io.IOException;
import org.dikte.app.Bars;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.app.ThreadCount;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.learning.training.AcousticTrainer;
import org.dikte.learning.training.Recipe;
import org.dikte.learning.training.Scripts;
import org.dikte.recognizer.Workers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code dikte acoustic check}: the checks of training, without the training. */
@Command(name = "check", description = "Name what is wrong with recordings and their text.")
final class CheckCommand extends Subcommand {
  @Mixin private final DataOptions data = new DataOptions();
  @Mixin private final ThreadCount threads = new ThreadCount();

  @Override
  protected int run(Console console) throws IOException {
    Scripts scripts = data.words.scripts(encoding());
    Recipe recipe = Recipe.flat(data.phones(), data.telephone);
    AcousticTrainer.Data found;
    try (Workers workers = new Workers(threads.get());
        Bars bars = new Bars(console)) {
      found =
          new AcousticTrainer(recipe, scripts, workers, bars)
              .check(data.speech.recordings(encoding()));
    }
    LexiconFile.lines(scripts.newWords().lexicon())
        .forEach(line -> console.print("Guessed: " + line));
    return DataOptions.report(found, console);
  }
}
