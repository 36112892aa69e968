package org.dikte.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.dikte.corpora.io.InputException;

/**
 * What a whole process cost, from its start to its exit, as the kernel counts it.
 *
 * @param cpuSeconds user and system time of all its threads and children
 * @param peakMegabytes the largest resident set, mapped files included, in millions of bytes
 */
public record Usage(double wallSeconds, double cpuSeconds, double peakMegabytes) {
  /** Java can ask for the CPU time and memory of a child only while it lives. */
  static final Path GNU_TIME = Path.of("/usr/bin/time");

  /** Runs a command. Its results go to a file, and its messages to that name plus ".log". */
  public static Usage of(List<?> command, Path output) throws IOException, InterruptedException {
    return of(command, Redirect.PIPE, output);
  }

  /** The same, with a file as its standard input. */
  public static Usage of(List<?> command, Path input, Path output)
      throws IOException, InterruptedException {
    return of(command, Redirect.from(input.toFile()), output);
  }

  private static Usage of(List<?> command, Redirect input, Path output)
      throws IOException, InterruptedException {
    if (!Files.isExecutable(GNU_TIME)) {
      throw new InputException(GNU_TIME, "not found; install GNU time (the package \"time\")");
    }
    Path log = Path.of(output + ".log");
    Path figures = Path.of(output + ".time");
    List<String> timed =
        new ArrayList<>(List.of(GNU_TIME.toString(), "-f", "%U %S %M", "-o", figures.toString()));
    command.forEach(word -> timed.add(word.toString()));
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(timed)
            .redirectInput(input)
            .redirectOutput(output.toFile())
            .redirectError(log.toFile())
            .start();
    process.getOutputStream().close();
    int status = process.waitFor();
    double wallSeconds = (System.nanoTime() - start) / 1e9;
    if (status != 0) {
      throw new InputException(command.get(0) + " ended with status " + status + "; see " + log);
    }
    String[] fields = Files.readString(figures).strip().split(" ", -1);
    return new Usage(
        wallSeconds,
        Double.parseDouble(fields[0]) + Double.parseDouble(fields[1]),
        Long.parseLong(fields[2]) * 1024 / 1e6);
  }

  /** The median of each figure by itself. */
  public static Usage median(List<Usage> runs) {
    return new Usage(
        median(runs, Usage::wallSeconds),
        median(runs, Usage::cpuSeconds),
        median(runs, Usage::peakMegabytes));
  }

  /** A row for each name, with its wall time also as a ratio to the first one's. */
  public static Table table(String heading, List<String> names, List<Usage> usages) {
    Table table = new Table(heading, "wall time", "ratio", "CPU", "peak memory");
    for (int i = 0; i < usages.size(); i++) {
      Usage usage = usages.get(i);
      table.add(
          names.get(i),
          Table.format("%.2f s", usage.wallSeconds),
          Table.format("%.2f", usage.wallSeconds / usages.get(0).wallSeconds),
          Table.format("%.2f s", usage.cpuSeconds),
          Table.format("%.0f MB", usage.peakMegabytes));
    }
    return table;
  }

  private static double median(List<Usage> runs, ToDoubleFunction<Usage> figure) {
    double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
