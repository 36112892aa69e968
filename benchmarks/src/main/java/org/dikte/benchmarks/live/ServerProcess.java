package org.dikte.benchmarks.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;

/** {@code dikte serve} in a process of its own. */
public final class ServerProcess implements AutoCloseable {

  private static final Pattern HISTOGRAM_TOTAL = Pattern.compile("(?m)^Total +\\d+ +(\\d+)");

  private final Process process;
  private final URI address;

  /** Starts the command, and waits until it listens. Its messages are added to {@code log}. */
  public ServerProcess(List<?> command, Path log) throws IOException {
    process =
        new ProcessBuilder(command.stream().map(Object::toString).toList())
            .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .start();
    String link = process.inputReader(UTF_8).readLine();
    if (link == null) {
      throw new InputException(log, "the server did not start; this file says why");
    }
    address = URI.create(link).resolve("/");
  }

  public Client client(Account account) {
    return new Client(address, account);
  }

  /** Of all its threads, so far. */
  public Duration cpuTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  /** Its largest resident set so far, mapped files included, in millions of bytes. Linux only. */
  public double peakMegabytes() throws IOException {
    return status("VmHWM") * 1024 / 1e6;
  }

  /** Its resident set now, likewise. */
  public double residentMegabytes() throws IOException {
    return status("VmRSS") * 1024 / 1e6;
  }

  public long threads() throws IOException {
    return status("Threads");
  }

  /** Sockets included. */
  public long openFiles() throws IOException {
    try (Stream<Path> files = Files.list(proc("fd"))) {
      return files.count();
    }
  }

  /** Has the JVM collect all its garbage, and returns how much of the heap is left in use. */
  public double liveMegabytes() throws IOException, InterruptedException {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    Process histogram =
        new ProcessBuilder(jcmd.toString(), Long.toString(process.pid()), "GC.class_histogram")
            .redirectErrorStream(true)
            .start();
    Matcher total =
        HISTOGRAM_TOTAL.matcher(new String(histogram.getInputStream().readAllBytes(), UTF_8));
    if (histogram.waitFor() != 0 || !total.find()) {
      throw new InputException(jcmd, "this could not measure the server's heap");
    }
    return Long.parseLong(total.group(1)) / 1e6;
  }

  /** As {@code kill -9} does. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private long status(String name) throws IOException {
    String line =
        Files.readAllLines(proc("status")).stream()
            .filter(entry -> entry.startsWith(name + ":"))
            .findFirst()
            .orElseThrow();
    return Long.parseLong(line.replaceAll("\\D", ""));
  }

  private Path proc(String name) {
    return Path.of("/proc", Long.toString(process.pid()), name);
  }
}
