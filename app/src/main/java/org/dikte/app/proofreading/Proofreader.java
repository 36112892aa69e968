package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.app.ModelChoice;
import org.dikte.recognizer.ModelFolder;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.flags.Flagger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a flagger or a corrector. */
final class Proofreader {
  @Option(
      names = "--trained",
      paramLabel = "DIR",
      description = "What this command's train wrote, in place of the bundled weights.")
  private @Nullable Path trained;

  @Mixin private final ModelChoice model = new ModelChoice();

  ModelFolder model() throws IOException {
    return model.open();
  }

  Flagger flagger() throws IOException {
    return trained == null ? Flagger.of(model()) : Flagger.open(model(), trained);
  }

  Corrector corrector() throws IOException {
    return trained == null ? Corrector.of(model()) : Corrector.open(model(), trained);
  }
}
