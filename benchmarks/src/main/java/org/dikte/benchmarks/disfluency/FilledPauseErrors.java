package org.dikte.benchmarks.disfluency;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.ModelChoice;
import org.dikte.benchmarks.Benchmark;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.learning.transcripts.SemiLiteralTranscriber;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Counts what becomes of the filled pauses in dictations whose literal text is known. */
@Command(
    name = "filled-pauses",
    description = "How often \"um\" becomes a word, and a word becomes \"um\".")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class FilledPauseErrors implements Benchmark {
  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "Recordings and their literal text, as from synthesize --disfluent.")
  private Path manifest;

  @Option(
      names = "--semi-literal",
      description = "Score semi-literal transcripts, made with the reports in the column written.")
  private boolean semiLiteral;

  @Mixin private final ModelChoice model = new ModelChoice();

  @Override
  public void run(Console console) throws IOException {
    Listening listening =
        new Listening(Manifest.read(TextFile.of(manifest), semiLiteral ? "written" : "text"));
    ModelFolder folder = model.open();
    List<List<String>> heard =
        semiLiteral
            ? listening.with(new SemiLiteralTranscriber(folder))
            : Listening.best(listening.with(Model.of(folder.readParts())));
    listening.score(heard, folder.readLanguage().filledPauses()).describe().forEach(console::print);
  }
}
