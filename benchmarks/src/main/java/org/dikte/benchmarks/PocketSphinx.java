package org.dikte.benchmarks;

import java.io.IOException;
import java.util.List;

/** Its makers' package from PyPI. */
public final class PocketSphinx {
  private static final PythonPeer PEER = PythonPeer.of("pocketsphinx");

  private PocketSphinx() {}

  /** Its one dependency is for microphones, and is left out. */
  public static void install(Workspace workspace) throws IOException, InterruptedException {
    PEER.install(workspace, "--no-deps");
  }

  /** A command line of {@code driver.py}. */
  public static List<Object> driver(Object... arguments) {
    return PEER.command("driver.py", arguments);
  }
}
