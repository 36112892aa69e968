package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.recognizer.ModelFolder;
import org.jspecify.annotations.Nullable;

/**
 * Where a model is.
 *
 * @param language a bundled language or a pack's folder; English if there is no folder either
 */
public record ModelSource(@Nullable String language, @Nullable Path folder) {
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
