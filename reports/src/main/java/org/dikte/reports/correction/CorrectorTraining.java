package org.dikte.reports.correction;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.corpora.io.InputException;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Training;
import org.dikte.reports.proofreading.Training.Case;
import org.dikte.reports.proofreading.sounds.Edit;
import org.dikte.reports.proofreading.sounds.SoundAlikes;

/** Trains the ranker: it learns which of the edits that the search proposes for some pairs help. */
public final class CorrectorTraining {
  /** An edit that puts one wrong word for another counts as a mistake of this weight. */
  private static final double USELESS_WEIGHT = 0.4;

  /** With fewer helpful edits than this, the weights would be chance. */
  private static final int LEAST_HELPFUL = 20;

  /** The ranker has few weights, and every edit of its lessons is held in memory. */
  private static final int MOST_CHARACTERS = 100_000;

  private final SoundAlikes soundAlikes;

  public CorrectorTraining(SoundAlikes soundAlikes) {
    this.soundAlikes = soundAlikes;
  }

  /** As many of some pairs as the ranker needs, evenly spread among them. */
  public static List<Pair> enoughOf(List<Pair> pairs) {
    long length = pairs.stream().mapToLong(pair -> pair.reference().length()).sum();
    long every = 1 + length / MOST_CHARACTERS;
    return IntStream.range(0, pairs.size())
        .filter(at -> at % every == 0)
        .mapToObj(pairs::get)
        .toList();
  }

  /** Searches pairs. The model should not have been trained on their references. */
  public Searched search(List<Pair> pairs) {
    return Searched.of(pairs, soundAlikes);
  }

  public Corrector train(List<Searched> lessons) throws IOException {
    List<Case> cases = new ArrayList<>();
    lessons.forEach(lesson -> lesson.texts().forEach(text -> addCases(text, cases)));
    long helpful = cases.stream().filter(Case::yes).count();
    if (helpful < LEAST_HELPFUL || !Training.canLearnFrom(cases)) {
      throw new InputException(
          "the pairs hold only " + helpful + " mistakes that can be mended; give more reports");
    }
    return new Corrector(soundAlikes, Training.logisticRegression(cases));
  }

  /** A copy of each name for each edit would take most of the memory. */
  private static Features withSharedNames(Features features) {
    Features shared = new Features();
    for (int i = 0; i < features.size(); i++) {
      shared.add(features.name(i).intern(), features.value(i));
    }
    return shared;
  }

  private void addCases(Searched.Text text, List<Case> cases) {
    EditFeatures features = new EditFeatures(soundAlikes.model(), text.doubts());
    Benefit benefit = new Benefit(text.sample());
    for (Edit edit : text.doubts().edits()) {
      if (edit.share() >= Corrector.LEAST_SHARE) {
        int mended = benefit.of(edit);
        cases.add(
            new Case(
                withSharedNames(features.of(edit)), mended > 0, mended == 0 ? USELESS_WEIGHT : 1));
      }
    }
  }
}
