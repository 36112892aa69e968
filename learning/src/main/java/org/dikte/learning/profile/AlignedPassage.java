package org.dikte.learning.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.AudioFeatures;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.features.Stretch;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.learning.profile.Lesson.Passage;
import org.dikte.recognizer.AlignedSpeech;
import org.dikte.recognizer.Aligner;

/** A passage whose words have been given their frames, which count from its own start. */
record AlignedPassage(Frames frames, AlignedSpeech speech) {
  /** Part of a stretch, from frame {@code start} up to {@code end}. */
  record Frames(Stretch stretch, int start, int end) implements Features {
    /** Where these frames start in their recording. */
    long firstFrame() {
      return stretch.firstFrame() + start;
    }

    Frames part(int from, int to) {
      return new Frames(stretch, start + from, start + to);
    }

    @Override
    public int frameCount() {
      return end - start;
    }

    @Override
    public int dimensions() {
      return stretch.dimensions();
    }

    @Override
    public void copyFrame(int frame, float[] into) {
      stretch.copyFrame(start + frame, into);
    }
  }

  /** Aligns passages, and leaves out those that do not fit. */
  static List<AlignedPassage> of(
      List<Passage> passages,
      Path audio,
      AcousticModel sounds,
      Function<String, List<Pronunciation>> lexicon)
      throws IOException {
    List<Stretch> stretches = AudioFeatures.ofDictation(sounds, audio);
    Aligner aligner = new Aligner(sounds, lexicon);
    List<AlignedPassage> aligned = new ArrayList<>();
    for (Passage passage : passages) {
      stretches.stream()
          .map(stretch -> within(stretch, passage))
          .max(Comparator.comparingInt(Frames::frameCount))
          .filter(frames -> frames.frameCount() > 0)
          .flatMap(f -> aligner.align(f, passage.words()).map(s -> new AlignedPassage(f, s)))
          .ifPresent(aligned::add);
    }
    return aligned;
  }

  private static Frames within(Stretch stretch, Passage passage) {
    return new Frames(
        stretch,
        (int) Math.max(0, passage.start() - stretch.firstFrame()),
        (int) Math.min(stretch.frameCount(), passage.end() - stretch.firstFrame()));
  }
}
