package org.dikte.benchmarks.disfluency;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.transcripts.SemiLiteralTranscriber;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Workers;

/** Transcribes recordings on all cores. One that fails stops the experiment. */
public record Listening(List<Recording> recordings) {
  private interface Listener<T> {
    T hear(Recording recording, Workers workers) throws IOException;
  }

  public List<Transcript> with(Model model) throws IOException {
    return all(
        (recording, workers) ->
            model.transcribe(recording.audio(), Options.DEFAULT, workers, share -> {}));
  }

  public List<List<String>> with(SemiLiteralTranscriber transcriber) throws IOException {
    return all((recording, workers) -> transcriber.transcribe(recording, workers).words());
  }

  /** Scores one transcript for each recording against its text, which must be literal. */
  public LiteralScore score(List<List<String>> heard, Set<String> filledPauses) {
    LiteralScore score = new LiteralScore(filledPauses);
    for (int i = 0; i < recordings.size(); i++) {
      score.add(List.of(recordings.get(i).text().split(" ")), heard.get(i));
    }
    return score;
  }

  /** The words of each transcript, after rescoring. */
  public static List<List<String>> best(List<Transcript> transcripts) {
    return transcripts.stream().map(transcript -> transcript.nBest(1).get(0).words()).toList();
  }

  private <T> List<T> all(Listener<T> listener) throws IOException {
    List<T> results = new ArrayList<>();
    try (Workers workers = Workers.onAllCores()) {
      workers.inOrder(
          recordings,
          recording -> {
            try {
              return listener.hear(recording, workers);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          },
          (recording, result) -> results.add(result));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    return results;
  }
}
