package org.dikte.learning.profile;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.adaptation.AdaptationStatistics;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.transcripts.SemiLiteralTranscriber;

/**
 * A first, rough estimate of a voice, for a language that borrows the English sounds. With those as
 * they are, half of a text may go unheard, and a recording be taken for another text's. The
 * estimate serves only to hear the recordings with, and is not kept.
 */
final class Acquaintance {
  private static final int ROUNDS = 2;
  private static final Duration SAMPLE = Duration.ofMinutes(2);

  private Acquaintance() {}

  /** The model's sounds, moved toward whatever can be aligned in the first of the recordings. */
  static AcousticModel with(List<Recording> recordings, Toolkit tools, Jobs jobs)
      throws IOException {
    SemiLiteralTranscriber transcriber = tools.transcriber();
    AcousticModel base = tools.parts.acoustic();
    AcousticModel sounds = base;
    jobs.observer().begin("Getting to know the voice", ROUNDS);
    for (int round = 0; round < ROUNDS; round++) {
      Study study = new Study(tools, sounds, jobs.workers());
      AdaptationStatistics statistics = new AdaptationStatistics(base);
      long millis = 0;
      for (int i = 0; i < recordings.size() && millis < SAMPLE.toMillis(); i++) {
        Recording recording = recordings.get(i);
        try {
          Lesson lesson = study.of(recording, "", warning -> {});
          millis += lesson.millis();
          AlignedPassage.of(
                  lesson.passages(), recording.audio(), sounds, transcriber::pronunciations)
              .forEach(passage -> statistics.add(passage.frames(), passage.speech().senones()));
        } catch (IOException unusableSoFar) {
          // Each recording is studied again after this, and its fault is reported then.
        }
      }
      sounds = statistics.frameCount() == 0 ? sounds : statistics.estimate().applyTo(base);
      jobs.observer().step();
    }
    return sounds;
  }
}
