package org.dikte.app.server;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.app.Console;
import org.dikte.server.Administration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Copies a server's data folder. */
@Command(
    name = "backup",
    description = "Copy the workstation's data, even while it runs, into a new data folder.")
public final class BackupCommand extends AdministrationCommand {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "A new or empty folder.")
  private Path out = Path.of("");

  @Override
  void run(Administration server, Console console) throws IOException {
    server.backUp(out);
    console.tell("the copy is whole; to restore it, run \"dikte serve --data " + out + "\"");
  }
}
