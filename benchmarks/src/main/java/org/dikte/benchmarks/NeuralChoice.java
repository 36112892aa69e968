package org.dikte.benchmarks;

import java.io.IOException;
import org.dikte.app.EngineChoice;
import org.dikte.app.ModelChoice;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.Model;
import picocli.CommandLine.Mixin;

/** The options of a benchmark that runs a model with and without a network. */
public final class NeuralChoice {
  @Mixin private final ModelChoice model = new ModelChoice();
  @Mixin private final EngineChoice engine = new EngineChoice();

  public Model gaussian() throws IOException {
    return Model.of(model.open().readParts());
  }

  public Model neural(int threads) throws IOException {
    Model plain = gaussian();
    return plain.withNetwork(
        engine
            .open(plain.language(), threads)
            .orElseThrow(
                () -> new InputException("this needs a network; run \"dikte models install\"")));
  }
}
