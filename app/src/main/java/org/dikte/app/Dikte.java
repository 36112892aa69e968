package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dikte.corpora.io.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The entry point: picks the command, and turns a user's mistake into a message and a status. */
@Command(
    name = "dikte",
    description = "Offline dictation recognizer for radiology.",
    versionProvider = Dikte.Version.class,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    scope = ScopeType.INHERIT)
public final class Dikte {
  /** The version that the build wrote into the jar. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Dikte.class.getPackage().getImplementationVersion();
      return new String[] {"Dikte " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }

  Dikte() {}

  public static void main(String[] args) {
    System.exit(run(Console.standard(), args));
  }

  /** Runs a command line and returns its exit status. */
  public static int run(Console console, String... args) {
    return run(console, Optional.empty(), args);
  }

  /** The same, with the work on each recording done by a cluster if there is one. */
  public static int run(Console console, Optional<Cluster> cluster, String... args) {
    CommandLine line = new CommandLine(new Dikte());
    Commands.addFor(List.of(args), line);
    line.setOut(new PrintWriter(console.out(), true, UTF_8))
        .setErr(new PrintWriter(console.err(), true, UTF_8))
        .registerConverter(Charset.class, Dikte::charset)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionStrategy(parsed -> execute(parsed, cluster, console));
    return line.execute(args);
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(
          "'" + name + "' is not an encoding; name one such as UTF-8 or windows-1252");
    }
  }

  private static int execute(ParseResult parsed, Optional<Cluster> cluster, Console console) {
    try {
      return dispatch(parsed, cluster, console);
    } catch (IOException e) {
      console.tell(InputException.describe(e));
    } catch (RuntimeException | OutOfMemoryError e) {
      Optional<String> message = explain(e);
      if (message.isEmpty()) {
        throw e;
      }
      console.tell(message.get());
    }
    return Subcommand.INPUT_FAILED;
  }

  /** Words a failure that is no fault of the program, even if another thread has wrapped it. */
  static Optional<String> explain(@Nullable Throwable failure) {
    if (failure instanceof UncheckedIOException unchecked) {
      return Optional.of(InputException.describe(Objects.requireNonNull(unchecked.getCause())));
    }
    if (failure instanceof OutOfMemoryError) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      return Optional.of(
          "out of memory: this needs more than the "
              + megabytes
              + " MB that Java may use; allow more, as with DIKTE_JAVA_OPTS=-Xmx"
              + (megabytes / 512 + 2)
              + "g");
    }
    return failure == null ? Optional.empty() : explain(failure.getCause());
  }

  private static int dispatch(ParseResult parsed, Optional<Cluster> cluster, Console console)
      throws IOException {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Subcommand.DONE;
    }
    List<CommandLine> path = parsed.asCommandLineList();
    CommandLine last = path.get(path.size() - 1);
    if (!(last.getCommand() instanceof Subcommand command)) {
      last.usage(last.getErr());
      return ExitCode.USAGE;
    }
    if (command.mayRecognise()) {
      VectorModule.load();
    }
    command.runOn(cluster);
    return command.run(console);
  }
}
