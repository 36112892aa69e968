package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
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
    if (folder == null) {
      return ModelFolder.ofLanguage(language == null ? "en" : language);
    }
    ModelFolder model = ModelFolder.open(folder);
    if (language != null && !isFor(model.readLanguage().code(), language)) {
      throw new InputException(folder, "this model is not for the language \"" + language + "\"");
    }
    return model;
  }

  private static boolean isFor(String code, String language) throws IOException {
    return code.equals(language) || code.equals(LanguagePack.find(language).code());
  }
}
