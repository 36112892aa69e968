package org.dikte.reports.proofreading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.VersionedFolder;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.recognizer.ModelFolder;

/**
 * Where learned weights are kept: in a language pack, or in a site's own folder. A site's folder
 * also holds the model of its reports, if it was trained on any.
 *
 * @param kind "flags" or "correction"
 */
public record TrainedFolder(String kind) {
  private static final int FORMAT = 1;
  private static final String LANGUAGE = "language.txt";
  private static final String MODEL = "model";

  /** The weights that come with a language. */
  public Path bundled(LanguagePack language) throws InputException {
    Path folder = language.resolve(kind);
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          "the language \"" + language.code() + "\" comes without " + kind + "; train it first");
    }
    return folder;
  }

  /** The weights that training starts from: the language's own, or else the English ones. */
  public Path start(LanguagePack language) throws IOException {
    return bundled(Files.isDirectory(language.resolve(kind)) ? language : LanguagePack.load("en"));
  }

  /** The present content of a site's folder. */
  public Path content(Path folder) throws IOException {
    return new VersionedFolder(folder, kind, FORMAT).current();
  }

  /** Replaces a site's folder all at once. */
  public void write(Path folder, LanguagePack language, VersionedFolder.Content content)
      throws IOException {
    new VersionedFolder(folder, kind, FORMAT)
        .replace(
            fresh -> {
              Files.writeString(fresh.resolve(LANGUAGE), language.code() + "\n");
              content.writeTo(fresh);
            });
  }

  /** The place in some content for the model of the site's reports. */
  public static Path modelPlace(Path content) {
    return content.resolve(MODEL);
  }

  /** The content's own model, or the given one if it was trained on pairs alone. */
  public TextModel model(Path content, ModelFolder given) throws IOException {
    if (Files.isDirectory(modelPlace(content))) {
      return new TextModel(ModelFolder.open(modelPlace(content)));
    }
    TextModel model = new TextModel(given);
    String code = Files.readString(content.resolve(LANGUAGE)).strip();
    if (!code.equals(model.language().code())) {
      throw new InputException(content, "this was trained for \"" + code + "\"; name --language");
    }
    return model;
  }
}
