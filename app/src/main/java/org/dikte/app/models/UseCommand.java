package org.dikte.app.models;

import java.io.IOException;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.neural.InstalledModels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code dikte models use}. */
@Command(name = "use", description = "Make an installed model the default for its language.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class UseCommand extends Subcommand {
  @Parameters(paramLabel = "NAME", description = "As \"dikte models list\" gives it.")
  private String name;

  @Override
  protected int run(Console console) throws IOException {
    InstalledModels models = InstalledModels.inHome();
    models.choose(models.named(name));
    console.tell(name + " is now the default for its language");
    return DONE;
  }
}
