package org.dikte.neural;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.MessageDigestAlgorithms;
import org.apache.commons.io.FileUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.neural.hub.Hub;
import org.dikte.neural.onnx.Precision;
import org.dikte.neural.wav2vec.Settings;
import org.dikte.neural.wav2vec.Wav2Vec;
import org.dikte.recognizer.ctc.Alphabet;
import org.dikte.recognizer.ctc.Letters;

/**
 * Converts a published model, tries it, and makes it the default for a language. If that fails or
 * is killed, what was installed stays as it was.
 *
 * @param sha256 what the weights must hash to, if the user knows it
 */
public record Installer(
    InstalledModels models, LanguagePack language, Precision precision, Optional<String> sha256) {
  /** The English model to take when none is named. */
  public static final String RECOMMENDED = "facebook/wav2vec2-base-960h";

  /** A model may lack this share of its language's letters, and have this many foreign ones. */
  private static final double MOST_MISSING = 0.2;

  private static final int MOST_FOREIGN_LETTERS = 5;

  /** Installs from a folder in the layout of Transformers, under the folder's name. */
  public InstalledModel install(Path folder) throws IOException {
    String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "model");
    return install(name.replaceAll("\\p{Cntrl}", " ").strip(), folder);
  }

  /** Downloads "owner/name" and installs it. The small files come first, and may rule it out. */
  public InstalledModel install(String name, Hub hub, Hub.Progress progress) throws IOException {
    if (!Hub.isModelName(name)) {
      throw new InputException(
          "\"" + name + "\" is neither a folder nor a name such as " + RECOMMENDED);
    }
    Path downloads = Files.createDirectories(models.downloadsOf(name));
    for (String file : Settings.FILES) {
      if (!hub.fetch(name, file, downloads, progress) && Settings.isRequired(file)) {
        throw new InputException(
            hub.address()
                + " has no "
                + file
                + " for "
                + name
                + "; check that this names a CTC speech model");
      }
    }
    requireLanguage(new Settings(downloads).alphabet(), name);
    if (!hub.fetch(name, Wav2Vec.WEIGHTS, downloads, progress)) {
      throw withoutWeights(name);
    }
    InstalledModel installed = install(name, downloads);
    FileUtils.deleteDirectory(downloads.toFile());
    return installed;
  }

  private InstalledModel install(String name, Path published) throws IOException {
    requireLanguage(new Settings(published).alphabet(), name);
    Path weights = published.resolve(Wav2Vec.WEIGHTS);
    if (!Files.exists(weights)) {
      throw withoutWeights(name);
    }
    String found = new DigestUtils(MessageDigestAlgorithms.SHA_256).digestAsHex(weights);
    if (!sha256.orElse(found).equalsIgnoreCase(found)) {
      throw new InputException(
          weights, "its SHA-256 is " + found + ", not the one given; nothing was installed");
    }
    String kind = precision.name().toLowerCase(Locale.ROOT);
    models
        .folderOf(name)
        .replace(
            folder -> {
              Wav2Vec.convert(published, precision, folder);
              InstalledModel model = new InstalledModel(name, language.code(), kind, found, folder);
              tryOut(model);
              model.write();
            });
    InstalledModel installed = models.named(name);
    models.choose(installed);
    return installed;
  }

  private static void tryOut(InstalledModel model) throws IOException {
    try (Wav2Vec network = model.open(1)) {
      for (float[] frame : network.logits(new float[network.sampleRate()])) {
        if (!Float.isFinite(frame[0])) {
          throw new InputException(
              model.name() + " gives no finite scores; its weights are damaged");
        }
      }
    } catch (IllegalStateException e) {
      throw new InputException(
          model.name() + " does not run; check its config.json (" + e.getCause() + ")");
    }
  }

  /** The files name no language, so a model for the wrong one shows only in its letters. */
  private void requireLanguage(Alphabet alphabet, String name) throws InputException {
    String shared = new Letters(alphabet, language).all();
    String own = String.join("", language.sections().entries("alphabet"));
    String missing = lettersNotIn(shared, List.of(own.split("", -1)));
    String foreign = lettersNotIn(shared, alphabet.tokens());
    String wrong = name + " is not for the language \"" + language.code() + "\": it ";
    String remedy = ". Name its language with --language";
    if (missing.length() > MOST_MISSING * (shared.length() + missing.length())) {
      throw new InputException(wrong + "lacks the letters " + missing + remedy);
    }
    if (foreign.length() > MOST_FOREIGN_LETTERS) {
      throw new InputException(wrong + "writes the letters " + foreign + remedy);
    }
  }

  private String lettersNotIn(String known, List<String> tokens) {
    return tokens.stream()
        .map(language::fold)
        .filter(token -> token.matches("\\p{L}") && !known.contains(token))
        .collect(Collectors.joining());
  }

  private static InputException withoutWeights(String name) {
    return new InputException(
        name
            + " has no "
            + Wav2Vec.WEIGHTS
            + "; load it in Transformers, save it with save_pretrained, and install that folder");
  }
}
