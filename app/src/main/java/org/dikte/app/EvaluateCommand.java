package org.dikte.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.Evaluation;
import org.dikte.corpora.scoring.EvaluationHtml;
import org.dikte.corpora.scoring.EvaluationJson;
import org.dikte.corpora.scoring.EvaluationText;
import org.dikte.learning.experiment.Trials;
import org.dikte.recognizer.Model;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code dikte evaluate}: error rates on recordings whose text is known. */
@Command(
    name = "evaluate",
    description = "Measure recognition errors on recordings whose text is known.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class EvaluateCommand extends Subcommand {
  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description =
          "A table with the columns id, audio, speaker and text. The text may be spoken words or a finished report.")
  private Path manifest;

  @Option(names = "--json", description = "Print the figures as JSON.")
  private boolean json;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a page of the aligned errors.")
  private @Nullable Path html;

  @Spec private CommandSpec spec;
  @Mixin private final Batch batch = new Batch();

  @Override
  protected int run(Console console) throws IOException {
    batch.check();
    List<Recording> recordings = Manifest.read(textFile(manifest), "text");
    OutputFile.prepare(spec, "--html", recordings.stream().map(Recording::audio).toList());
    for (Recording recording : recordings) {
      if (recording.text().isBlank()) {
        console.tell(recording.audio() + ": it has no text, so every word heard is an insertion");
      }
    }
    Model model = batch.loadModel(console);
    Trials trials = new Trials(model.language(), batch.nBest());
    int status = batch.run(model, cluster(), recordings, true, console, trials::add);
    Evaluation evaluation = trials.evaluate();
    console
        .out()
        .print(json ? EvaluationJson.render(evaluation) : EvaluationText.render(evaluation));
    if (html != null) {
      WholeFile.replace(html, draft -> Files.writeString(draft, EvaluationHtml.render(evaluation)));
    }
    return status;
  }
}
