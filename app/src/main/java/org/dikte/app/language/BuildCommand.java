package org.dikte.app.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.presentation.Wording;
import org.dikte.learning.language.PackCheck;
import org.dikte.learning.model.PackModel;
import org.dikte.learning.model.Units;
import org.dikte.recognizer.ModelFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dikte language build}: a pack's model. */
@Command(
    name = "build",
    description = "Build the model of a pack. After that, --language PACK works in every command.")
final class BuildCommand extends Subcommand {
  @Mixin private final PackChoice choice = new PackChoice();

  @Option(
      names = "--units",
      paramLabel = "KIND",
      description = "One of ${COMPLETION-CANDIDATES}. Default: what pack.txt names.")
  private @Nullable Units units;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the model here, for --model. Default: the folder model in the pack.")
  private @Nullable Path out;

  @Override
  protected int run(Console console) throws IOException {
    LanguagePack language = choice.open();
    if (out == null && language.isBundled()) {
      throw new InputException("a bundled pack has its model; give --out to build another");
    }
    Path folder = out == null ? language.files().model() : out;
    if (Files.isRegularFile(folder)) {
      throw new InputException(folder, "this is a file; give --out the name of a folder");
    }
    String fingerprint = language.files().fingerprint();
    PackCheck.Findings found = PackCheck.of(language);
    if (!found.faults().isEmpty()) {
      found.faults().forEach(console::tell);
      return INPUT_FAILED;
    }
    if (!found.advice().isEmpty()) {
      console.tell(
          "\"dikte language check\" has "
              + Wording.counted(found.advice().size(), "note")
              + " on this pack");
    }
    PackModel recipe = PackModel.of(language);
    Units kind = units == null ? Units.of(language) : units;
    PackModel.Built model = recipe.build(kind, choice.sounds(language));
    recipe.write(model, folder);
    ModelFolder.markBuiltFrom(folder, fingerprint);
    List<String> unsayable = recipe.unsayable();
    if (!unsayable.isEmpty()) {
      console.tell(
          "left out, since a letter has no sound: "
              + PackCheck.named(unsayable)
              + "; save the files as UTF-8, or give the phones in terms/NAME.dict");
    }
    String size = Wording.counted(model.lexicon().words().size(), "unit");
    console.tell("wrote " + folder + ", with " + size + " (" + kind + ")");
    return DONE;
  }
}
