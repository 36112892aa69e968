package org.dikte.benchmarks.disfluency;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.ModelFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Repeats the experiments of Savova, Schonwetter and Pakhomov (2000). */
@Command(
    name = "savova",
    description = "What filled pauses, literal and semi-literal text add to a language model.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class Savova implements Benchmark {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "Holds text/verbatim and text/site-reports.")
  private Path data;

  @Option(
      names = "--small",
      paramLabel = "N",
      description = "Dictations in the literal corpus, and in the semi-literal one.")
  private int small = 200;

  @Option(
      names = "--recognised",
      paramLabel = "N",
      description = "Dictations that the word error rates are measured on, up to 250.")
  private int recognised = 60;

  @Option(names = "--seed", paramLabel = "N", description = "Decides the splits and disfluencies.")
  private long seed = 1;

  @Override
  public void run(Console console) throws IOException {
    if (small < 2 || recognised < 1) {
      throw new InputException("--small must be at least 2, and --recognised at least 1");
    }
    ModelFolder model = ModelFolder.bundled("en");
    console.print(
        """
        Part A. Real literal text: people's transcripts of acted consultations.
        The finished text is made from them by rule. There is no audio, so no semi-literal row.

        Table 3""");
    Consultations.run(data.resolve("text/verbatim"), model.readLanguage(), seed)
        .forEach(console::print);
    console.print(
        """

        Part B. SYNTHETIC dictations. The reports are real; their disfluencies come from a
        random process, and the voices are flite's.
        """);
    console.out().flush();
    Path audio = Files.createTempDirectory("dikte-savova");
    try {
      new SyntheticDictations(model, audio, seed)
          .run(
              data.resolve("text/site-reports"),
              small,
              recognised,
              line -> {
                console.print(line);
                console.out().flush();
              });
    } finally {
      PathUtils.deleteDirectory(audio);
    }
  }
}
