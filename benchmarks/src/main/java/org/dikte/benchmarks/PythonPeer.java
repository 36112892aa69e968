package org.dikte.benchmarks;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Scripts that drive packages from PyPI, with a virtual environment of their own. */
public record PythonPeer(Path sources, Path venv) {
  /** Whisper and Piper. */
  public static final PythonPeer NEURAL = of("neural");

  /** The scripts and the {@code requirements.txt} in a folder of {@code benchmarks}. */
  public static PythonPeer of(String folder) {
    return new PythonPeer(
        Workspace.checkout("benchmarks/" + folder),
        Workspace.checkout("benchmarks/target/venv-" + folder));
  }

  /** Does nothing if the pinned versions are there. */
  public void install(Workspace workspace, String... pipOptions)
      throws IOException, InterruptedException {
    Path wanted = sources.resolve("requirements.txt");
    Path installed = venv.resolve("requirements.txt");
    if (!Files.exists(installed) || Files.mismatch(wanted, installed) >= 0) {
      workspace.prepare(List.of("python3", "-m", "venv", venv));
      List<Object> pip = new ArrayList<>(List.of(python(), "-m", "pip", "install", "-r", wanted));
      pip.addAll(List.of(pipOptions));
      workspace.prepare(pip);
      Files.copy(wanted, installed, REPLACE_EXISTING);
    }
  }

  /** A command line of one of the scripts. */
  public List<Object> command(String script, Object... arguments) {
    List<Object> command =
        new ArrayList<>(List.of(python(), "-X", "utf8", sources.resolve(script)));
    command.addAll(List.of(arguments));
    return command;
  }

  private Path python() {
    return venv.resolve("bin/python");
  }
}
