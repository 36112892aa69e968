package org.dikte.server.speakers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.Formatter;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.reports.commands.Commands;
import org.dikte.server.http.Refusal;

/** The languages that a server offers: that of its own model, and any other with a bundled one. */
public final class Languages {
  private final Map<String, ModelFolder> folders = new LinkedHashMap<>();
  private final PerLanguage<Model> models =
      new PerLanguage<>(code -> Model.of(folder(code).readParts()).withNetwork(network(code)));
  private final PerLanguage<Formatter> formatters =
      new PerLanguage<>(code -> new Formatter(pack(code)));

  private final PerLanguage<Commands> commands = new PerLanguage<>(code -> Commands.of(pack(code)));
  private final PerLanguage<Optional<SpeechNetwork>> networks;

  public Languages(ModelFolder first, IOFunction<String, Optional<SpeechNetwork>> networks)
      throws IOException {
    this.networks = new PerLanguage<>(networks);
    folders.put(first.readLanguage().code(), first);
    try (Stream<Path> packs = Files.list(ClassPath.find("/org/dikte/languages/").orElseThrow())) {
      for (Path pack : packs.sorted().toList()) {
        String code = pack.getFileName().toString();
        bundled(code).ifPresent(model -> folders.putIfAbsent(code, model));
      }
    }
  }

  /** The first is the default. */
  public List<String> codes() {
    return List.copyOf(folders.keySet());
  }

  public ModelFolder folder(String code) {
    ModelFolder folder = folders.get(code);
    if (folder == null) {
      throw Refusal.invalid(
          "This server has no model for \"" + code + "\"; it has " + codes() + ".");
    }
    return folder;
  }

  public Optional<SpeechNetwork> network(String code) {
    return networks.of(code);
  }

  /** The model without any profile, which all who have none share. */
  public Model model(String code) {
    return models.of(code);
  }

  public LanguagePack pack(String code) {
    return model(code).language();
  }

  /** The formatter of the pack's own style. */
  public Formatter formatter(String code) {
    return formatters.of(code);
  }

  /** The voice commands, without any template's name. */
  public Commands commands(String code) {
    return commands.of(code);
  }

  private static Optional<ModelFolder> bundled(String code) throws IOException {
    try {
      return Optional.of(ModelFolder.bundled(code));
    } catch (InputException aPackWithoutAModel) {
      return Optional.empty();
    }
  }
}
