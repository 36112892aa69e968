package org.dikte.benchmarks;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Its makers' package from PyPI, in a virtual environment of its own. */
final class PocketSphinx {
  private static final Path SOURCES = Workspace.checkout("benchmarks/pocketsphinx");
  private static final Path VENV = Workspace.checkout("benchmarks/target/venv");
  private static final Path PYTHON = VENV.resolve("bin/python");

  private PocketSphinx() {}

  /** Does nothing if the pinned version is there. */
  static void install(Workspace workspace) throws IOException, InterruptedException {
    Path wanted = SOURCES.resolve("requirements.txt");
    Path installed = VENV.resolve("requirements.txt");
    if (!Files.exists(installed) || Files.mismatch(wanted, installed) >= 0) {
      workspace.prepare(List.of("python3", "-m", "venv", VENV));
      // Its one dependency is for microphones.
      workspace.prepare(List.of(PYTHON, "-m", "pip", "install", "--no-deps", "-r", wanted));
      Files.copy(wanted, installed, REPLACE_EXISTING);
    }
  }

  /** A command line of {@code driver.py}. */
  static List<Object> driver(Object... arguments) {
    List<Object> command =
        new ArrayList<>(List.of(PYTHON, "-X", "utf8", SOURCES.resolve("driver.py")));
    command.addAll(List.of(arguments));
    return command;
  }
}
