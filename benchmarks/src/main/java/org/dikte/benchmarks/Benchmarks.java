package org.dikte.benchmarks;

import java.io.IOException;
import org.dikte.app.Console;
import org.dikte.benchmarks.accuracy.Bandwidth;
import org.dikte.benchmarks.accuracy.Noise;
import org.dikte.benchmarks.accuracy.VoiceCommands;
import org.dikte.benchmarks.disfluency.FilledPauseErrors;
import org.dikte.benchmarks.disfluency.Savova;
import org.dikte.benchmarks.peers.IsolatedWords;
import org.dikte.benchmarks.peers.Peers;
import org.dikte.benchmarks.peers.Startup;
import org.dikte.benchmarks.peers.Whisper;
import org.dikte.benchmarks.profiles.DictationProfiles;
import org.dikte.benchmarks.profiles.Enrolment;
import org.dikte.benchmarks.profiles.WordProfiles;
import org.dikte.benchmarks.scaling.Scaling;
import org.dikte.benchmarks.speed.Jmh;
import org.dikte.benchmarks.speed.Memory;
import org.dikte.benchmarks.speed.OnSpark;
import org.dikte.benchmarks.speed.Settling;
import org.dikte.benchmarks.speed.Threads;
import org.dikte.benchmarks.training.AcousticTraining;
import org.dikte.benchmarks.training.LmTraining;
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
      Scaling.class,
      OnSpark.class,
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
