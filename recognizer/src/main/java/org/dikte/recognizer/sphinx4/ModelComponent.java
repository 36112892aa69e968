package org.dikte.recognizer.sphinx4;

import edu.cmu.sphinx.util.props.Configurable;
import edu.cmu.sphinx.util.props.PropertyException;
import edu.cmu.sphinx.util.props.PropertySheet;
import edu.cmu.sphinx.util.props.S4String;
import java.io.IOException;
import java.nio.file.Path;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.ModelFolder;

/** A component whose XML chooses one of Dikte's models. */
public interface ModelComponent extends Configurable {
  /** The folder of a model that {@code dikte train} or {@code dikte import-model} wrote. */
  @S4String(mandatory = false)
  String PROP_MODEL = "model";

  /** The language of the bundled model, which is used if no folder is given. */
  @S4String(defaultValue = "en")
  String PROP_LANGUAGE = "language";

  /** Takes what a component needs from a model. */
  @FunctionalInterface
  interface Reader<T> {
    T read(ModelFolder folder) throws IOException;
  }

  /** Reads from the model that the properties name, and fails as Sphinx4's components do. */
  static <T> T read(PropertySheet properties, Reader<T> reader) {
    String folder = properties.getString(PROP_MODEL);
    try {
      return reader.read(
          folder == null
              ? ModelFolder.bundled(properties.getString(PROP_LANGUAGE))
              : ModelFolder.open(Path.of(folder)));
    } catch (IOException e) {
      throw new PropertyException(
          e, properties.getInstanceName(), PROP_MODEL, InputException.describe(e));
    }
  }
}
