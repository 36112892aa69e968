package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Option;

/** The checkout that is measured, and a folder for converted inputs, transcripts and logs. */
final class Workspace {
  @Option(
      names = "--work",
      paramLabel = "DIR",
      description = "For converted inputs, transcripts and logs.")
  private Path folder = checkout("benchmarks/target/work");

  static Path checkout(String path) {
    return Path.of(Objects.requireNonNull(System.getProperty("dikte.root"), "dikte.root"), path);
  }

  /** A command line of the launcher, as users run it. */
  static List<Object> dikte(Object... arguments) {
    List<Object> command = new ArrayList<>(List.of(checkout("dikte")));
    command.addAll(List.of(arguments));
    return command;
  }

  Path file(String name) throws IOException {
    return Files.createDirectories(folder).toAbsolutePath().resolve(name);
  }

  /** Runs a command whose cost does not count. */
  void prepare(List<?> command) throws IOException, InterruptedException {
    Usage.of(command, file("preparation"));
  }

  /** Lets the launcher do what it does only once, which is no part of any measure. */
  void warmLauncher() throws IOException, InterruptedException {
    prepare(dikte("--version"));
  }
}
