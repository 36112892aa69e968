package org.dikte.app;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.dikte.learning.profile.Crew;

/** Other machines, which do a command's work on each recording in place of its own threads. */
public interface Cluster {
  /** Gives the outcomes to the calling thread in order. */
  void transcribe(
      ModelSetup model, List<Transcription> work, Consumer<Transcription.Outcome> results)
      throws IOException;

  /** Those who run the errands of {@code learn}. */
  Crew crew(ModelSource model) throws IOException;
}
