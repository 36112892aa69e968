package org.dikte.app;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of the commands that write a profile. */
@SuppressWarnings("NullAway.Init") // picocli fills the field.
public final class ProfileOutput {
  @Option(
      names = "--profile",
      required = true,
      paramLabel = "DIR",
      description = "The speaker's folder. It is made if it is not there.")
  private Path folder;

  public Path folder() {
    return folder;
  }
}
