package org.dikte.learning.profile;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Workers;

/** Recognises a recording with what has been learned so far. */
record Listening(Path audio) implements Errand<Transcript> {
  @Override
  public Transcript run(Desk desk, Workers workers) throws IOException {
    return desk.model().transcribe(audio, Options.DEFAULT, workers, share -> {});
  }
}
