package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Command lines that run outside this JVM. */
final class Processes {
  private Processes() {}

  /** Runs a process in a scratch folder. */
  static Run run(Path folder, ProcessBuilder command) throws IOException {
    Path err = Files.createTempFile(folder, "stderr", ".txt");
    Process process = command.directory(folder.toFile()).redirectError(err.toFile()).start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.onExit().join().exitValue(), out, Files.readString(err));
  }

  /** Starts Dikte in a JVM of its own, and discards what it prints. */
  static Process start(Path folder, Object... arguments) throws IOException {
    return new ProcessBuilder(dikte(arguments))
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  /** Runs Dikte where no file can grow past a size, as on a full disk. It needs bash. */
  static Run withRoomFor(int kilobytes, Path folder, Object... arguments) throws IOException {
    assumeTrue(Files.isExecutable(Path.of("/bin/bash")));
    List<String> line =
        new ArrayList<>(
            List.of("/bin/bash", "-c", "ulimit -f " + kilobytes + "; exec \"$@\"", "-"));
    line.addAll(dikte(arguments));
    return run(folder, new ProcessBuilder(line));
  }

  private static List<String> dikte(Object... arguments) {
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Dikte.class.getName()));
    Stream.of(arguments).map(String::valueOf).forEach(line::add);
    return line;
  }

  /**
   * The output of another tool, whose words are split at spaces. Without it the test is skipped.
   */
  static String tool(Path folder, String line) {
    try {
      Run run = run(folder, new ProcessBuilder(line.split(" ")));
      assertThat(run.status()).as(run.err()).isZero();
      return run.out();
    } catch (IOException e) {
      return abort("a tool is not installed: " + e.getMessage());
    }
  }
}
