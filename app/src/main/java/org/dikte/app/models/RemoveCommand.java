package org.dikte.app.models;

import java.io.IOException;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.neural.InstalledModels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code dikte models remove}. */
@Command(name = "remove", description = "Delete an installed model, or an unfinished download.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RemoveCommand extends Subcommand {
  @Parameters(paramLabel = "NAME", description = "As \"dikte models list\" gives it.")
  private String name;

  @Override
  protected int run(Console console) throws IOException {
    InstalledModels.inHome().remove(name);
    console.tell("removed " + name);
    return DONE;
  }
}
