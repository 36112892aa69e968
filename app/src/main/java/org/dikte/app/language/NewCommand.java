package org.dikte.app.language;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.NewPack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dikte language new}: the first files of a pack. */
@Command(
    name = "new",
    description = {
      "Start a pack, with the language's alphabet and numbers filled in.",
      "For a bundled language, this makes a copy that you can change."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class NewCommand extends Subcommand {
  @Parameters(paramLabel = "CODE", description = "The language's code, such as fi or pt-BR.")
  private String code;

  @Option(names = "--out", paramLabel = "DIR", description = "The pack's folder. Default: CODE.")
  private @Nullable Path out;

  @Override
  protected int run(Console console) throws IOException {
    Path folder = out == null ? Path.of(code) : out;
    if (LanguagePack.isBundled(code)) {
      NewPack.copy(LanguagePack.load(code), folder);
    } else {
      NewPack.write(code, folder);
    }
    String name = (LanguagePack.isBundled(folder.toString()) ? "./" : "") + folder;
    console.tell(
        "wrote " + folder + "; \"dikte language check " + name + "\" says what to do next");
    return DONE;
  }
}
