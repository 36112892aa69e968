package org.dikte.app;

import java.io.IOException;
import java.util.Optional;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.neural.InstalledModel;
import org.dikte.neural.InstalledModels;
import org.dikte.recognizer.SpeechNetwork;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say whether a neural model listens too, and which. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class EngineChoice {
  private enum Engine {
    HMM,
    NEURAL
  }

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "hmm or neural. Default: neural, once a model is installed for the language.")
  private @Nullable Engine engine;

  @Option(
      names = "--network",
      paramLabel = "NAME",
      description = "An installed neural model, in place of the language's default.")
  private @Nullable String name;

  /** Loads the chosen network, unless the engine is the Gaussian one alone. */
  public Optional<SpeechNetwork> open(LanguagePack language, int threads) throws IOException {
    return open(choose(language.code()), threads);
  }

  private static Optional<SpeechNetwork> open(Optional<InstalledModel> chosen, int threads)
      throws IOException {
    return chosen.isEmpty() ? Optional.empty() : Optional.of(chosen.get().open(threads));
  }

  /** The same for a further language, which has a network only if one is installed for it. */
  public Optional<SpeechNetwork> openIfInstalled(String language, int threads) throws IOException {
    return engine == Engine.HMM
        ? Optional.empty()
        : open(InstalledModels.inHome().defaultFor(language), threads);
  }

  Optional<InstalledModel> choose(String language) throws IOException {
    if (engine == Engine.HMM && name != null) {
      throw new ParameterException(spec.commandLine(), "--network is for --engine neural");
    }
    if (engine == Engine.HMM) {
      return Optional.empty();
    }
    if (name != null) {
      InstalledModel named = InstalledModels.inHome().named(name);
      if (!named.language().equals(language)) {
        throw new InputException(name + " is not for the language \"" + language + "\"");
      }
      return Optional.of(named);
    }
    Optional<InstalledModel> usual = InstalledModels.inHome().defaultFor(language);
    if (usual.isEmpty() && engine == Engine.NEURAL) {
      throw new InputException(
          "no neural model is installed for \"" + language + "\"; run \"dikte models install\"");
    }
    return usual;
  }
}
