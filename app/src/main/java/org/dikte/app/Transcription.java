package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;

/** The work of {@code transcribe} and {@code evaluate} on one recording. */
public record Transcription(Path audio, Options options) {
  /** A transcript, or else why there is none. */
  public record Outcome(@Nullable Transcript transcript, String failure) {}

  /** Tells {@code progress} what share of the file has been read, and at last 1. */
  public Outcome run(Model model, Workers workers, DoubleConsumer progress) {
    try {
      return new Outcome(model.transcribe(audio, options, workers, progress), "");
    } catch (IOException e) {
      return new Outcome(null, InputException.describe(e));
    } finally {
      progress.accept(1);
    }
  }
}
