package org.dikte.benchmarks;

import java.io.IOException;
import org.dikte.app.Console;
import org.dikte.corpora.io.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code benchmarks/run}. */
@Command(
    name = "benchmarks/run",
    description = "Measures Dikte. Run it on an idle machine.",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    sortOptions = false,
    scope = ScopeType.INHERIT,
    subcommands = {
      // One command a line, in the order of the help.
      Peers.class,
      Whisper.class,
      Noise.class,
      Settling.class,
      Startup.class,
      Memory.class,
      Threads.class,
      Live.class,
      Crashes.class,
      Soak.class,
      Requests.class,
      VoiceCommands.class,
      Jmh.class,
      LmTraining.class,
      AcousticTraining.class,
      Synthesize.class,
      Revoice.class,
      FilledPauseErrors.class,
      Savova.class,
      IsolatedWords.class,
      Bandwidth.class,
      WordProfiles.class,
      DictationProfiles.class,
      ProofreadingFlags.class,
      ProofreadingCorrection.class,
      ProofreadingWeights.class,
      PlantedErrors.class,
      Enrolment.class,
    })
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmarks())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionStrategy(Benchmarks::execute)
            .execute(args));
  }

  private static int execute(ParseResult parsed) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return ExitCode.OK;
    }
    if (!parsed.hasSubcommand()) {
      throw new ParameterException(parsed.commandSpec().commandLine(), "Name a benchmark.");
    }
    Console console = Console.standard();
    try {
      ((Benchmark) parsed.subcommand().commandSpec().userObject()).run(console);
      return ExitCode.OK;
    } catch (IOException e) {
      console.tell(InputException.describe(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ExitCode.SOFTWARE;
  }
}
