package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.reports.flags.Flagger;
import org.dikte.reports.flags.FlaggerTraining;
import org.dikte.reports.flags.Task;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dikte flag train}: a site's own flagger. */
@Command(name = "train", description = "Train the flags on a site's signed reports.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class FlagTrainCommand extends Subcommand {
  @Mixin private final Sources sources = new Sources();
  @Mixin private final FlagLessons lessons = new FlagLessons();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for --trained. Flags that are there are replaced.")
  private Path out;

  @Override
  protected int run(Console console) throws IOException {
    LanguagePack language = sources.language();
    Flagger.FOLDER.write(out, language, content -> train(language, content, console));
    return DONE;
  }

  private void train(LanguagePack language, Path content, Console console) throws IOException {
    FlaggerTraining.Result result =
        lessons
            .training(sources.material(content, encoding()))
            .improve(Flagger.FOLDER.start(language));
    if (result.inherited().size() == Task.values().length) {
      throw new InputException("there are too few edits to learn from; give more reports or pairs");
    }
    result.flagger().writeWeights(content);
    for (Task task : Task.values()) {
      boolean inherited = result.inherited().contains(task);
      console.print(task + ": " + (inherited ? "too few edits; bundled weights kept" : "trained"));
    }
  }
}
