package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.dikte.app.Console;
import org.dikte.lm.Interpolation;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "interpolate", description = "Merge models into one, and print their weights.")
@SuppressWarnings("NullAway.Init")
final class InterpolateCommand extends LmStep {
  @Parameters(paramLabel = "MODEL", arity = "1..*", description = "The models to merge.")
  private List<Path> files;

  @Option(names = "--out", paramLabel = "FILE", required = true, description = OUT)
  private Path out;

  @Option(
      names = "--held-out",
      paramLabel = "TEXT",
      description = "Find the weights that suit this text, which no model was trained on.")
  private @Nullable Path heldOut;

  @Option(
      names = "--weights",
      paramLabel = "W",
      split = ",",
      description = "Use these weights instead, such as 0.8,0.2.")
  private double @Nullable [] given;

  @Option(
      names = "--vocabulary",
      paramLabel = "FILE",
      description = "Model exactly the words of this list. Default: all words of all models.")
  private @Nullable Path vocabulary;

  @Option(
      names = "--linear",
      description =
          "Use the same weights in every context. Default: favour the models that know it.")
  private boolean linear;

  @Override
  protected int run(Console console) throws IOException {
    require((heldOut == null) != (given == null), "give either --held-out or --weights");
    require(
        given == null || Interpolation.areWeights(given, files.size()),
        "--weights needs a positive number for each of the " + files.size() + " models");
    List<NgramModel> models = new ArrayList<>();
    for (Path file : files) {
      models.add(readModel(file));
    }
    double[] weights =
        heldOut == null
            ? Objects.requireNonNull(given)
            : Interpolation.weights(models, readText(heldOut));
    Vocabulary all = Vocabulary.union(models.stream().map(NgramModel::vocabulary).toList());
    Vocabulary words = vocabulary == null ? all : readVocabulary(vocabulary, all);
    for (int i = 0; i < weights.length; i++) {
      console.print(String.format(Locale.ROOT, "%.6f\t%s", weights[i], files.get(i)));
    }
    NgramModel merged =
        linear
            ? Interpolation.mergeLinearly(models, weights, words)
            : Interpolation.merge(models, weights, words);
    return write(merged, out, console);
  }
}
