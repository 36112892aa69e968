package org.dikte.app.server;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.server.Administration;
import org.dikte.server.store.DataFolder;
import picocli.CommandLine.Mixin;

/** A command on a server's data folder, which may be in use. */
abstract class AdministrationCommand extends Subcommand {
  @Mixin private final DataChoice data = new DataChoice();

  abstract void run(Administration server, Console console) throws IOException;

  /** A mistyped folder must not be taken for an empty server. */
  DataFolder open(Path folder) throws IOException {
    return DataFolder.existing(folder);
  }

  @Override
  protected final int run(Console console) throws IOException {
    try (Administration server = new Administration(open(data.folder()))) {
      run(server, console);
    }
    return DONE;
  }
}
