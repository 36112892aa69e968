package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.learning.model.PlainModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dikte export-model}: a model as plain files. */
@Command(
    name = "export-model",
    description =
        "Write first-pass.arpa, rescoring.arpa and lexicon.dict, which PocketSphinx and KenLM load.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExportModelCommand extends Subcommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write them in.")
  private Path out;

  @Mixin private final ModelChoice model = new ModelChoice();

  @Override
  protected int run(Console console) throws IOException {
    PlainModel.export(model.open(), out);
    return DONE;
  }
}
