package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.dikte.learning.profile.Profile;
import org.dikte.neural.InstalledModel;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.SpeechNetwork;
import org.jspecify.annotations.Nullable;

/** All that a process needs to know to load the model that a command has chosen. */
public record ModelSetup(
    ModelSource source, @Nullable Path profile, @Nullable InstalledModel network) {
  /** The model, with the profile and the network over it if there are any. */
  public Model load(int threads, Consumer<String> warnings) throws IOException {
    ModelFolder folder = source.open();
    Optional<SpeechNetwork> loaded =
        network == null ? Optional.empty() : Optional.of(network.open(threads));
    if (profile == null) {
      return Model.of(folder.readParts()).withNetwork(loaded);
    }
    Profile opened = Profile.open(profile, folder, loaded);
    opened.warnings().forEach(warnings);
    return opened.model();
  }
}
