package org.dikte.benchmarks.speed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Table;
import org.dikte.corpora.io.InputException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Parameters;

/** Runs {@link HotLoops}. */
@Command(name = "jmh", description = "Each stage by itself, warm, on samples/chest.wav.")
public final class Jmh implements Benchmark {
  @Parameters(
      paramLabel = "ARGUMENT",
      showDefaultValue = Visibility.NEVER,
      description = "JMH's own, after two dashes: -- search -prof gc")
  private List<String> arguments = new ArrayList<>();

  @Override
  public void run(Console console) throws IOException {
    try {
      Options options =
          new OptionsBuilder()
              .parent(new CommandLineOptions(arguments.toArray(String[]::new)))
              // Not this JVM's options: each benchmark says whether it has the Vector API.
              .jvmArgs("-XX:+UseSerialGC", property("dikte.root"), property("dikte.models"))
              .shouldFailOnError(true)
              .build();
      new Runner(
              options, OutputFormatFactory.createFormatInstance(console.out(), VerboseMode.NORMAL))
          .run();
    } catch (CommandLineOptionException | RunnerException e) {
      throw new InputException("JMH stopped: " + e);
    }
    double seconds = Pcm.seconds(Pcm.decode(HotLoops.AUDIO));
    console.print(Table.format("An operation is %.2f s of audio.", seconds));
  }

  private static String property(String name) {
    return "-D" + name + "=" + System.getProperty(name);
  }
}
