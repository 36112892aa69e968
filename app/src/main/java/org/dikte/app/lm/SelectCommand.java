package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.lm.MooreLewis;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "select",
    description = "Print the sentences that are most like another text (Moore-Lewis).")
@SuppressWarnings("NullAway.Init")
final class SelectCommand extends LmStep {
  @Parameters(paramLabel = "TEXT", arity = "1..*", description = "The sentences to choose from.")
  private List<Path> pool;

  @Option(
      names = "--like",
      paramLabel = "TEXT",
      required = true,
      description = "Text of the wanted kind.")
  private Path inDomain;

  @Option(
      names = "--fraction",
      paramLabel = "F",
      defaultValue = "0.5",
      description = "The part of the sentences to keep. Default: 0.5.")
  private double fraction;

  @Override
  protected int run(Console console) throws IOException {
    require(fraction > 0 && fraction <= 1, "--fraction must be above 0 and at most 1");
    return print(MooreLewis.select(readText(inDomain), readText(pool), fraction), console);
  }
}
