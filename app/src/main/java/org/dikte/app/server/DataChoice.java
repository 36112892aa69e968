package org.dikte.app.server;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option that names a server's data folder. */
final class DataChoice {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The server's reports, accounts, audio and profiles. Default: ~/.dikte/server.")
  private Path folder = Path.of(System.getProperty("user.home"), ".dikte", "server");

  Path folder() {
    return folder;
  }
}
