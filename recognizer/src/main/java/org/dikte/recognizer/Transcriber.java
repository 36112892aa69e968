package org.dikte.recognizer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.DoubleConsumer;
import org.dikte.acoustic.features.Segmenter;
import org.dikte.acoustic.features.Stretch;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.lm.Vocabulary;

/**
 * Transcribes a file as a stream. The stretches of a long recording are searched by whichever
 * workers are free, then rescored in order, so the result is the same for any number of them.
 */
final class Transcriber {
  private static final int BUFFER_SAMPLES = 1 << 14;

  private final Model model;
  private final Workers workers;
  private final SecondPass secondPass;
  private final Deque<Pending> pending = new ArrayDeque<>();
  private final List<Segment> segments = new ArrayList<>();
  private int wordBefore = Vocabulary.START;

  private record Pending(long firstFrame, FutureTask<Hearing> hearing) {}

  Transcriber(Model model, Options options, Workers workers) {
    this.model = model;
    this.workers = workers;
    this.secondPass = new SecondPass(model, options);
  }

  /** {@code progress} is told the share of the file that is read, where its length is known. */
  Transcript transcribe(Path file, DoubleConsumer progress) throws IOException {
    Stretches stretches = new Stretches(model, Segmenter.FILE_STRETCH_MILLIS, this::search);
    try (AudioReader audio = AudioReader.open(file, model.sampleRate())) {
      double expectedSamples =
          audio.durationSeconds().orElse(Double.MAX_VALUE) * model.sampleRate();
      float[] buffer = new float[BUFFER_SAMPLES];
      long samples = 0;
      for (int count = audio.read(buffer); count >= 0; count = audio.read(buffer)) {
        stretches.accept(buffer, count);
        samples += count;
        progress.accept(Math.min(1, samples / Math.max(1, expectedSamples)));
      }
      stretches.finish();
      rescoreDownTo(0);
      return new Transcript(List.copyOf(segments), audio.warnings());
    }
  }

  private void search(Stretch stretch, float[] samples) {
    int state = model.stateAfter(wordBefore);
    wordBefore = Vocabulary.UNKNOWN;
    pending.add(
        new Pending(
            stretch.firstFrame(), workers.offer(() -> model.decode(stretch, samples, state))));
    rescoreDownTo(2 * (workers.count() - 1));
  }

  /** Rather than wait for the oldest search, this thread takes on any that no worker has. */
  private void rescoreDownTo(int backlog) {
    while (pending.size() > backlog) {
      Pending oldest = pending.element();
      for (Pending next : pending) {
        if (!oldest.hearing().isDone()) {
          workers.takeBack(next.hearing());
        }
      }
      Hearing hearing = Workers.await(pending.remove().hearing());
      secondPass.rescore(hearing, oldest.firstFrame(), model.words()).ifPresent(segments::add);
    }
  }
}
