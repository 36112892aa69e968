package org.dikte.learning.profile;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.adaptation.Adaptation;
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

  /** Moves the sounds toward whatever can be aligned in the first of the recordings. */
  static Optional<Adaptation> with(List<Recording> recordings, Toolkit tools, Jobs jobs)
      throws IOException {
    SemiLiteralTranscriber transcriber = tools.transcriber();
    AcousticModel base = tools.parts.acoustic();
    Optional<Adaptation> voice = Optional.empty();
    jobs.observer().begin("Getting to know the voice", ROUNDS);
    for (int round = 0; round < ROUNDS; round++) {
      AcousticModel sounds = voice.map(moved -> moved.applyTo(base)).orElse(base);
      Study study = new Study(tools, sounds);
      AdaptationStatistics statistics = new AdaptationStatistics(base);
      long millis = 0;
      for (int i = 0; i < recordings.size() && millis < SAMPLE.toMillis(); i++) {
        Recording recording = recordings.get(i);
        try {
          Lesson lesson = study.of(recording, "", jobs.workers(), warning -> {});
          millis += lesson.millis();
          AlignedPassage.of(
                  lesson.passages(), recording.audio(), sounds, transcriber::pronunciations)
              .forEach(passage -> statistics.add(passage.frames(), passage.speech().senones()));
        } catch (IOException unusableSoFar) {
          // Each recording is studied again after this, and its fault is reported then.
        }
      }
      voice = statistics.frameCount() == 0 ? voice : Optional.of(statistics.estimate());
      jobs.observer().step();
    }
    return voice;
  }
}
