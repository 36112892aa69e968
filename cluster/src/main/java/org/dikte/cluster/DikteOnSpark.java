package org.dikte.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.dikte.app.Console;
import org.dikte.app.Dikte;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The entry point for {@code spark-submit}. */
@Command(
    name = "dikte-cluster.jar",
    customSynopsis = "spark-submit [SPARK OPTIONS] dikte-cluster.jar --out DIR COMMAND [OPTIONS]",
    description = "Run a Dikte command on Apache Spark.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class DikteOnSpark implements Callable<Integer> {
  private static final Set<String> COMMANDS = Set.of("transcribe", "evaluate", "learn");

  private final Console console;

  @Spec private CommandSpec spec;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A folder that all machines share, for results, messages and finished work.")
  private Path out;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("UnusedVariable") // picocli acts on it.
  private boolean help;

  @Parameters(
      arity = "1..*",
      paramLabel = "COMMAND",
      description = "transcribe, evaluate or learn, with the options that it has on one machine.")
  private List<String> command;

  private DikteOnSpark(Console console) {
    this.console = console;
  }

  public static void main(String[] args) {
    int status = run(Console.standard(), args);
    if (status != Subcommand.DONE) {
      System.exit(status); // YARN takes any call of exit for a failure.
    }
  }

  static int run(Console console, String... args) {
    return new CommandLine(new DikteOnSpark(console))
        .setOut(new PrintWriter(console.out(), true, UTF_8))
        .setErr(new PrintWriter(console.err(), true, UTF_8))
        .setExpandAtFiles(false)
        .setStopAtPositional(true)
        .execute(args);
  }

  @Override
  public Integer call() {
    if (!COMMANDS.contains(command.get(0))) {
      throw new ParameterException(
          spec.commandLine(), "Only transcribe, evaluate and learn run on Spark");
    }
    if (command.stream().anyMatch(word -> word.matches("(?s)--context(=.*)?"))) {
      throw new ParameterException(
          spec.commandLine(),
          "Spark shows and logs command lines; give the context in a manifest column of that name");
    }
    String[] args = command.toArray(String[]::new);
    if (command.contains("--help") || command.contains("-h")) {
      return Dikte.run(console, args);
    }
    try {
      return runInto(new JobFolder(out.toAbsolutePath()), args);
    } catch (IOException e) {
      console.tell(InputException.describe(e));
      return Subcommand.INPUT_FAILED;
    }
  }

  /** A driver's own streams are Spark's logs, so all that the command prints goes to files. */
  private int runInto(JobFolder folder, String[] args) throws IOException {
    Closeable lock = folder.open();
    int status;
    boolean whole;
    try (lock) {
      try (PrintStream results = printTo(folder.draftResults());
          PrintStream messages = printTo(folder.messages());
          SparkCluster cluster = new SparkCluster(folder)) {
        Console files = new Console(InputStream.nullInputStream(), results, messages, false);
        status = Dikte.run(files, Optional.of(cluster), args);
        whole =
            status == Subcommand.DONE
                || (!cluster.brokeOff()
                    && !results.checkError()
                    && Files.size(folder.draftResults()) > 0);
        cluster.summary().ifPresent(console::tell);
      }
      if (whole) {
        folder.publishResults();
        console.tell("the results are in " + folder.results());
      }
    }
    if (status == CommandLine.ExitCode.USAGE) {
      Files.copy(folder.messages(), console.err());
    } else if (Files.size(folder.messages()) > 0) {
      console.tell((whole ? "there are messages in " : "the job failed; see ") + folder.messages());
    }
    return status;
  }

  private static PrintStream printTo(Path file) throws IOException {
    return new PrintStream(Files.newOutputStream(file), false, UTF_8);
  }
}
