package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dikte.app.acoustic.AcousticCommand;
import org.dikte.app.experiment.ExperimentCommand;
import org.dikte.app.language.LanguageCommand;
import org.dikte.app.lexicon.LexiconCommand;
import org.dikte.app.lm.LmCommand;
import org.dikte.app.models.ModelsCommand;
import org.dikte.app.proofreading.CorrectCommand;
import org.dikte.app.proofreading.FlagCommand;
import org.dikte.app.server.AuditCommand;
import org.dikte.app.server.BackupCommand;
import org.dikte.app.server.ServeCommand;
import org.dikte.app.server.UserCommand;
import org.dikte.corpora.io.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The entry point: picks the command, and turns a user's mistake into a message and a status. */
@Command(
    name = "dikte",
    description = "Offline dictation recognizer for radiology.",
    version = "Dikte 0.1.0",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    scope = ScopeType.INHERIT)
public final class Dikte {
  private static final List<Class<?>> COMMANDS =
      List.of(
          // One command a line, in the order of the help.
          TranscribeCommand.class,
          EvaluateCommand.class,
          LearnCommand.class,
          ServeCommand.class,
          UserCommand.class,
          AuditCommand.class,
          BackupCommand.class,
          TrainCommand.class,
          ExportModelCommand.class,
          ImportModelCommand.class,
          ModelsCommand.class,
          FormatCommand.class,
          FlagCommand.class,
          CheckCommand.class,
          CorrectCommand.class,
          LanguageCommand.class,
          LmCommand.class,
          LexiconCommand.class,
          AcousticCommand.class,
          ExperimentCommand.class,
          CommandLine.HelpCommand.class);

  private Dikte() {}

  public static void main(String[] args) {
    VectorModule.load();
    System.exit(run(Console.standard(), args));
  }

  /** Runs a command line and returns its exit status. */
  public static int run(Console console, String... args) {
    return run(console, Optional.empty(), args);
  }

  /** The same, with the work on each recording done by a cluster if there is one. */
  public static int run(Console console, Optional<Cluster> cluster, String... args) {
    CommandLine line = new CommandLine(new Dikte());
    commandsFor(args).forEach(line::addSubcommand);
    line.setOut(new PrintWriter(console.out(), true, UTF_8))
        .setErr(new PrintWriter(console.err(), true, UTF_8))
        .registerConverter(Charset.class, Dikte::charset)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionStrategy(parsed -> execute(parsed, cluster, console));
    int status = line.execute(args);
    if (console.out().checkError()) {
      console.tell("the output could not be written in full");
      return Subcommand.INPUT_FAILED;
    }
    return status;
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(
          "'" + name + "' is not an encoding; name one such as UTF-8 or windows-1252");
    }
  }

  /** Reflecting on every command is a large part of start-up, so only the named one is loaded. */
  private static List<Class<?>> commandsFor(String[] args) {
    for (Class<?> command : COMMANDS) {
      if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static int execute(ParseResult parsed, Optional<Cluster> cluster, Console console) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Subcommand.DONE;
    }
    List<CommandLine> path = parsed.asCommandLineList();
    CommandLine last = path.get(path.size() - 1);
    if (!(last.getCommand() instanceof Subcommand command)) {
      last.usage(last.getErr());
      return ExitCode.USAGE;
    }
    try {
      command.runOn(cluster);
      return command.run(console);
    } catch (IOException e) {
      console.tell(InputException.describe(e));
    } catch (UncheckedIOException e) {
      console.tell(InputException.describe(Objects.requireNonNull(e.getCause())));
    } catch (OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      console.tell(
          "out of memory: this needs more than the "
              + megabytes
              + " MB that Java may use; allow more, as with DIKTE_JAVA_OPTS=-Xmx"
              + (megabytes / 512 + 2)
              + "g");
    }
    return Subcommand.INPUT_FAILED;
  }
}
