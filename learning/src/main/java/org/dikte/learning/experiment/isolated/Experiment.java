package org.dikte.learning.experiment.isolated;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.features.Features;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.learning.pronunciation.PronunciationLearner;
import org.dikte.lexicon.G2p;
import org.dikte.recognizer.ShortRecording;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;

/** Reads the recordings, and cross-validates on them as they are and at each level of noise. */
public final class Experiment {
  /** Reading, proposing, scoring, aligning and testing each take a step for each recording. */
  private static final int PASSES = 5;

  private final AcousticModel model;
  private final Design design;
  private final Workers workers;

  private record Reading(@Nullable Features features, List<String> messages) {}

  public Experiment(AcousticModel model, Design design, Workers workers) {
    this.model = model;
    this.design = design;
    this.workers = workers;
  }

  /** How often {@link #run} reports progress, about. */
  public long steps(int takeCount) {
    return (long) takeCount * PASSES * (1 + design.snrsDecibels().size());
  }

  /** A recording that cannot be read is named to {@code messages} and left out. */
  public Results run(
      List<Take> given,
      Lexicons.Task task,
      Lexicon bigLexicon,
      G2p g2p,
      Consumer<String> messages,
      Runnable progress)
      throws InputException {
    Map<Take, Features> clean = read(given, OptionalDouble.empty(), messages, progress);
    List<Take> takes = List.copyOf(clean.keySet());
    if (task.lexicon().words().size() < 2) {
      throw new InputException("there is only one word, so nothing can be confused; add others");
    }
    Splits splits = Splits.draw(takes, design);
    PronunciationLearner learner = new PronunciationLearner(model.hmms(), bigLexicon, g2p);
    CrossValidation validation =
        new CrossValidation(model, task.lexicon(), splits, design, workers, progress);
    List<Series> series = new ArrayList<>();
    series.add(new Series(OptionalDouble.empty(), validation.run(clean, learner)));
    for (double decibels : design.snrsDecibels()) {
      OptionalDouble snr = OptionalDouble.of(decibels);
      Map<Take, Features> noisy = read(takes, snr, repeated -> {}, progress);
      if (noisy.size() < takes.size()) {
        throw new InputException("a recording changed during the experiment; run it again");
      }
      series.add(new Series(snr, validation.run(noisy, learner)));
    }
    return new Results(design, task, bigLexicon.words().size(), takes, splits, List.copyOf(series));
  }

  /** In the order of the ids, so that the order of a manifest's rows changes nothing. */
  private Map<Take, Features> read(
      List<Take> takes, OptionalDouble snr, Consumer<String> messages, Runnable progress) {
    Map<Take, Features> features = new LinkedHashMap<>();
    workers.inOrder(
        takes.stream().sorted(Comparator.comparing(Take::id)).toList(),
        take -> read(take, snr),
        (take, reading) -> {
          reading.messages.forEach(messages);
          if (reading.features != null) {
            features.put(take, reading.features);
          }
          progress.run();
        });
    return features;
  }

  private Reading read(Take take, OptionalDouble snr) {
    try {
      ShortRecording recording = ShortRecording.read(take.audio(), model.settings());
      if (snr.isPresent()) {
        long seed = design.seed() << Integer.SIZE ^ take.id().hashCode();
        recording = recording.changed(samples -> WhiteNoise.add(samples, snr.getAsDouble(), seed));
      }
      return new Reading(
          recording.features(),
          recording.warnings().stream().map(warning -> take.audio() + ": " + warning).toList());
    } catch (IOException e) {
      return new Reading(null, List.of(InputException.describe(e)));
    }
  }
}
