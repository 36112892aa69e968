package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.recognizer.ModelFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a model. */
public final class ModelChoice {
  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "A bundled language, or the folder of your own pack. Default: en.")
  private @Nullable String language;

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "A model from train or import-model, in place of the bundled one.")
  private @Nullable Path folder;

  public ModelFolder open() throws IOException {
    return source().open();
  }

  ModelSource source() {
    return new ModelSource(language, folder);
  }
}
