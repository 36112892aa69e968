package org.dikte.benchmarks.disfluency;

import java.io.IOException;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.ModelChoice;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Rows;
import org.dikte.learning.transcripts.SemiLiteralTranscriber;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Counts what becomes of the filled pauses in dictations whose literal text is known. */
@Command(
    name = "filled-pauses",
    description =
        "How often \"um\" becomes a word, and a word \"um\", in what synthesize --disfluent makes.")
public final class FilledPauseErrors implements Benchmark {
  @Mixin private final Rows rows = new Rows();

  @Option(
      names = "--semi-literal",
      description = "Score semi-literal transcripts, made with the reports in the column written.")
  private boolean semiLiteral;

  @Mixin private final ModelChoice model = new ModelChoice();

  @Override
  public void run(Console console) throws IOException {
    Listening listening = new Listening(rows.read(semiLiteral ? "written" : "text"));
    ModelFolder folder = model.open();
    List<List<String>> heard =
        semiLiteral
            ? listening.with(new SemiLiteralTranscriber(folder))
            : Listening.best(listening.with(Model.of(folder.readParts())));
    listening.score(heard, folder.readLanguage().filledPauses()).describe().forEach(console::print);
  }
}
