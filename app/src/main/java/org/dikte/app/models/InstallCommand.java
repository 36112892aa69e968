package org.dikte.app.models;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.dikte.app.Console;
import org.dikte.app.Progress;
import org.dikte.app.Subcommand;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.neural.InstalledModel;
import org.dikte.neural.InstalledModels;
import org.dikte.neural.Installer;
import org.dikte.neural.hub.Hub;
import org.dikte.neural.onnx.Precision;
import org.dikte.neural.wav2vec.Wav2Vec;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dikte models install}. */
@Command(
    name = "install",
    description = {
      "Install a wav2vec 2.0 or HuBERT CTC model, and make it the default for its language.",
      "A download that breaks off goes on when the command is run again."
    })
final class InstallCommand extends Subcommand {
  private static final int PERCENT = 100;

  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description = "owner/name on Hugging Face, or a folder. Default: ${DEFAULT-VALUE}.")
  private String name = Installer.RECOMMENDED;

  @Option(names = "--language", paramLabel = "CODE", description = "Its language. Default: en.")
  private String language = "en";

  @Option(
      names = "--precision",
      paramLabel = "NAME",
      description = "int8 (the default), or float32, which is slower and four times as large.")
  private Precision precision = Precision.INT8;

  @Option(
      names = "--sha256",
      paramLabel = "HEX",
      description = "Install only if model.safetensors has this checksum.")
  private @Nullable String sha256;

  @Override
  protected int run(Console console) throws IOException {
    Installer installer =
        new Installer(
            InstalledModels.inHome(),
            LanguagePack.load(language),
            precision,
            Optional.ofNullable(sha256));
    InstalledModel model =
        Files.isDirectory(Path.of(name))
            ? installer.install(Path.of(name))
            : download(installer, console);
    console.tell(
        "installed "
            + model.name()
            + "; it is now the default for \""
            + model.language()
            + "\", and --engine hmm does without it");
    return DONE;
  }

  private InstalledModel download(Installer installer, Console console) throws IOException {
    Hub hub = Hub.standard();
    console.tell("fetching " + name + " from " + hub.address());
    long[] shown = {0};
    try (Progress progress = console.progress("Downloading", PERCENT)) {
      return installer.install(
          name,
          hub,
          (file, bytes, totalBytes) -> {
            long percent = file.equals(Wav2Vec.WEIGHTS) ? bytes * PERCENT / totalBytes : 0;
            progress.step(percent - shown[0]);
            shown[0] = percent;
          });
    }
  }
}
