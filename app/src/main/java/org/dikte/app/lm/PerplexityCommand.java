package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.dikte.app.Console;
import org.dikte.corpora.presentation.Wording;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Perplexity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "perplexity",
    description = "Print a model's perplexity, coverage and unknown words on a text.")
@SuppressWarnings("NullAway.Init")
final class PerplexityCommand extends LmStep {
  @Parameters(index = "0", paramLabel = "MODEL", description = "The model to measure.")
  private Path file;

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "TEXT", description = "Held-out text.")
  private List<Path> text;

  @Option(
      names = "--unknown",
      paramLabel = "N",
      defaultValue = "10",
      description = "How many of the commonest unknown words to list. Default: 10.")
  private int unknownShown;

  @Override
  protected int run(Console console) throws IOException {
    require(unknownShown >= 0, "--unknown must be zero or more");
    NgramModel model = readModel(file);
    Perplexity result = Perplexity.of(model, readText(text));
    console.print(String.format(Locale.ROOT, "perplexity\t%.4f", result.value()));
    console.print("sentences\t" + result.sentences());
    console.print("words\t" + result.words());
    console.print("unknown words\t" + result.unknownCount());
    console.print("unknown rate\t" + percent(result.unknownRate()));
    for (int length = 2; length <= model.order(); length++) {
      console.print(length + "-gram coverage\t" + percent(result.coverage(length)));
    }
    result.unknownWords().stream()
        .limit(unknownShown)
        .forEach(word -> console.print("unknown\t" + word.count() + "\t" + word.word()));
    if (result.unknownRate() > 0.5) {
      console.tell("most words are unknown; do the model and the text differ in case or language?");
    }
    return DONE;
  }

  private static String percent(double fraction) {
    return Wording.percent(100 * fraction);
  }
}
