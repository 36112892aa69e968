package org.dikte.reports.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dikte.reports.flags.words.WordSpace;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Sample;
import org.dikte.reports.proofreading.Training.Case;
import org.dikte.reports.proofreading.sounds.SoundAlikes;

/** Pairs that are labelled and searched once, to train or to measure any number of models on. */
public final class Trials {
  private final List<Labelled> texts;

  Trials(List<Labelled> texts) {
    this.texts = texts;
  }

  static Trials of(List<Pair> pairs, SoundAlikes soundAlikes, WordSpace space) {
    List<Labelled> texts = new ArrayList<>();
    for (Sample sample : Sample.of(pairs, soundAlikes.model())) {
      texts.add(
          new Labelled(new Evidence(soundAlikes, space, sample.transcript()), sample.deleted()));
    }
    return new Trials(texts);
  }

  Optional<Tradeoff> measure(Detector detector) {
    return Tradeoff.of(detector.classifier(), chains(detector.task(), detector.sets()));
  }

  List<List<Case>> chains(Task task, Set<FeatureSet> sets) {
    return texts.stream().flatMap(text -> text.chains(task, sets).stream()).toList();
  }

  List<Labelled> texts() {
    return texts;
  }
}
