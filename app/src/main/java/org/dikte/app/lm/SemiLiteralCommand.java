package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.ModelChoice;
import org.dikte.app.Progress;
import org.dikte.app.ThreadCount;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.transcripts.SemiLiteral;
import org.dikte.learning.transcripts.SemiLiteralTranscriber;
import org.dikte.lm.Corpus;
import org.dikte.recognizer.Workers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "semi-literal",
    description = {
      "Print what was said in recordings whose finished reports are known.",
      "Each row gives a line of spoken words, with "
          + Corpus.GAP
          + " where they are doubtful. A row that fails gives an empty line."
    })
@SuppressWarnings("NullAway.Init")
final class SemiLiteralCommand extends LmStep {

  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "A table with the column audio, and the report in written or else in text.")
  private Path manifest;

  @Mixin private final ModelChoice model = new ModelChoice();

  @Mixin private final ThreadCount threads = new ThreadCount();

  private record Outcome(String line, List<String> messages, boolean failed) {}

  @Override
  protected int run(Console console) throws IOException {
    threads.get();
    List<Recording> recordings = Manifest.read(textFile(manifest));
    if (recordings.stream().map(SemiLiteralTranscriber::reportOf).allMatch(String::isBlank)) {
      throw new InputException(
          manifest, "no row has a report; put it in a column named \"text\" or \"written\"");
    }
    var transcriber = new SemiLiteralTranscriber(model.open());
    int[] failures = {0};
    try (Workers workers = new Workers(threads.get());
        Progress progress = console.progress("Transcribing", recordings.size())) {
      workers.inOrder(
          recordings,
          recording -> transcribe(transcriber, recording, workers),
          (recording, outcome) -> {
            progress.clear();
            outcome.messages().forEach(console::tell);
            console.print(outcome.line());
            console.out().flush();
            failures[0] += outcome.failed() ? 1 : 0;
            progress.step(1);
          });
    }
    if (failures[0] > 0 && recordings.size() > 1) {
      console.tell(failures[0] + " of " + recordings.size() + " recordings were left out");
    }
    return failures[0] == 0 ? DONE : INPUT_FAILED;
  }

  private static Outcome transcribe(
      SemiLiteralTranscriber transcriber, Recording recording, Workers workers) {
    try {
      SemiLiteral said = transcriber.transcribe(recording, workers);
      return new Outcome(
          said.text(),
          said.warnings().stream().map(warning -> recording.audio() + ": " + warning).toList(),
          false);
    } catch (IOException e) {
      return new Outcome("", List.of(InputException.describe(e)), true);
    }
  }
}
