package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Option;

/** The checkout that is measured, and a folder for converted inputs, transcripts and logs. */
public final class Workspace {
  @Option(
      names = "--work",
      paramLabel = "DIR",
      description = "For converted inputs, transcripts and logs.")
  private Path folder = checkout("benchmarks/target/work");

  public static Path checkout(String path) {
    return Path.of(Objects.requireNonNull(System.getProperty("dikte.root"), "dikte.root"), path);
  }

  /** A command line of the launcher, as users run it. */
  public static List<Object> dikte(Object... arguments) {
    List<Object> command = new ArrayList<>(List.of(checkout("dikte")));
    command.addAll(List.of(arguments));
    return command;
  }

  /** A command line of a class of this JVM's class path, in a JVM of its own. */
  public static List<Object> java(List<String> options, Class<?> main, Object... arguments) {
    List<Object> command =
        new ArrayList<>(List.of(Path.of(System.getProperty("java.home"), "bin", "java")));
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    return command;
  }

  public Path file(String name) throws IOException {
    return Files.createDirectories(folder).toAbsolutePath().resolve(name);
  }

  /** Runs a command whose cost does not count. */
  public void prepare(List<?> command) throws IOException, InterruptedException {
    Usage.of(command, file("preparation"));
  }

  /** Lets the launcher do what it does only once, which is no part of any measure. */
  public void warmLauncher() throws IOException, InterruptedException {
    prepare(dikte("--version"));
  }
}
