package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.dikte.app.Console;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Pruning;
import org.dikte.lm.Vocabulary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "prune", description = "Make a model smaller.")
@SuppressWarnings("NullAway.Init")
final class PruneCommand extends LmStep {
  @Parameters(paramLabel = "MODEL", description = "The model to prune.")
  private Path file;

  @Option(names = "--out", paramLabel = "FILE", required = true, description = OUT)
  private Path out;

  @Option(
      names = "--threshold",
      paramLabel = "T",
      description = "Drop n-grams that lower perplexity by less than this fraction, such as 1e-7.")
  private @Nullable Double threshold;

  @Option(names = "--order", paramLabel = "N", description = "Drop longer n-grams.")
  private @Nullable Integer order;

  @Option(
      names = "--vocabulary",
      paramLabel = "FILE",
      description = "Drop the words that are not in this list.")
  private @Nullable Path vocabulary;

  @Override
  protected int run(Console console) throws IOException {
    boolean restricted = order != null || vocabulary != null;
    require(restricted || threshold != null, "give --threshold, --order or --vocabulary");
    require(order == null || order >= 1, "--order must be at least 1");
    require(threshold == null || threshold >= 0, "--threshold must be zero or more");
    NgramModel model = readModel(file);
    if (restricted) {
      Vocabulary words =
          vocabulary == null ? model.vocabulary() : readVocabulary(vocabulary, model.vocabulary());
      model = Pruning.restrict(model, words, Objects.requireNonNullElse(order, model.order()));
    }
    return write(threshold == null ? model : Pruning.byEntropy(model, threshold), out, console);
  }
}
