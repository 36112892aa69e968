package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lm.FilledPauses;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "condition",
    description = "Print text with filled pauses where speakers make them.")
@SuppressWarnings("NullAway.Init")
final class ConditionCommand extends LmStep {
  @Parameters(paramLabel = "TEXT", arity = "1..*", description = "Text without filled pauses.")
  private List<Path> finished;

  @Option(
      names = "--verbatim",
      paramLabel = "TEXT",
      required = true,
      description = "Text as it was spoken, to learn the rates from.")
  private Path verbatim;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      defaultValue = "en",
      description = "The language whose filled pauses are meant. Default: en.")
  private String language;

  @Option(
      names = "--seed",
      paramLabel = "N",
      defaultValue = "1",
      description = "The same seed gives the same text. Default: 1.")
  private long seed;

  @Override
  protected int run(Console console) throws IOException {
    LanguagePack pack = LanguagePack.find(language);
    FilledPauses pauses = FilledPauses.learn(readText(verbatim), pack.filledPauses());
    if (pauses.rate() == 0) {
      throw new InputException(
          verbatim,
          "there is no filled pause to learn from; expected, in lower case and between spaces: "
              + String.join(" ", pack.filledPauses()));
    }
    return print(pauses.condition(readText(finished), seed), console);
  }
}
