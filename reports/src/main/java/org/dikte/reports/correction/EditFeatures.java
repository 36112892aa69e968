package org.dikte.reports.correction;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.List;
import java.util.stream.DoubleStream;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.recognizer.Word;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.Fluency;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.Token;
import org.dikte.reports.proofreading.Weights;
import org.dikte.reports.proofreading.sounds.Doubts;
import org.dikte.reports.proofreading.sounds.Edit;

/**
 * Describes the edits of one manuscript to the ranker. Each feature is there twice, once weighted
 * by how noisy the rest of the text is, so a clean report and a garbled one are judged differently.
 */
final class EditFeatures {
  private static final int NEAR = 4;
  private static final int FAR = 100;

  /** From this mean doubt on, a text is as noisy as any. */
  private static final double FULL_NOISE = 0.4;

  /** A recognizer that writes marks is a good one, so such a text is rather strange than noisy. */
  private static final double MOST_NOISE_IF_PUNCTUATED = 0.4;

  private final TextModel model;
  private final Doubts doubts;
  private final double mostNoise;
  private final Manuscript manuscript;
  private final Object2IntOpenHashMap<String> counts = new Object2IntOpenHashMap<>();

  EditFeatures(TextModel model, Doubts doubts) {
    this.model = model;
    this.doubts = doubts;
    manuscript = doubts.manuscript();
    mostNoise = manuscript.isPunctuated() ? MOST_NOISE_IF_PUNCTUATED : 1;
    manuscript.spoken().forEach(word -> counts.addTo(word, 1));
  }

  /** From 0 for a text that is clean apart from the edit, to 1. */
  private double noise(Edit edit) {
    return Math.min(mostNoise, doubts.noiseAround(edit.from(), edit.to(), FAR) / FULL_NOISE);
  }

  Features of(Edit edit) {
    List<String> from = manuscript.spoken(edit.from(), edit.to());
    Features own = new Features();
    addScores(edit, own);
    addWords(from, edit.words(), own);
    addLetters(from, edit.words(), own);
    addSurroundings(edit, own);
    own.addIf("marks", edit.words().stream().anyMatch(model.language().hiddenMarks()::contains));
    double noise = noise(edit);
    Features all = new Features();
    all.addAll("", own, 1);
    all.addAll("noisy ", own, noise - 0.5);
    all.addCurve("noise", noise, 0, 1, 6);
    all.add(String.join(" ", from) + " > " + String.join(" ", edit.words()), 1);
    if (!manuscript.tokens().get(edit.from()).heard().isEmpty()) {
      addHeard(edit, all);
    }
    return all;
  }

  private void addScores(Edit edit, Features features) {
    double gain = doubts.gain(edit);
    double doubt = 0;
    for (int at = edit.from(); at < edit.to(); at++) {
      doubt += doubts.doubt(at) / (edit.to() - edit.from());
    }
    int phones = Math.max(1, model.phonesOf(edit.words()).length);
    features.addCurve("share", Weights.logOdds(edit.share(), 0.01), -4.6, 4.6, 4);
    features.addCurve("doubt", Weights.logOdds(doubt, 0.01), -4.6, 4.6, 4);
    features.addCurve("share of doubt", edit.share() / doubt, 0, 1, 3);
    features.addCurve("gain", gain, -5, 25, 5);
    features.addCurve("gain and sound", gain + edit.sound(), -10, 20, 5);
    features.addCurve("sound", edit.sound(), -20, 2, 4);
    features.addCurve("sound a phone", edit.sound() / phones, -3, 0.3, 4);
    features.addCurve("phones", phones, 1, 13, 4);
    features.addCurve("fit", edit.fit() / edit.words().size(), -14, 0, 4);
    features.addCurve("fit after", edit.fitAfter(), -14, 0, 3);
  }

  private void addWords(List<String> from, List<String> to, Features features) {
    features.add("words " + Math.min(3, from.size()) + " to " + Math.min(3, to.size()), 1);
    features.addIf("from unknown", !from.stream().allMatch(model::knows));
    features.addIf("from function words", from.stream().allMatch(model::isFunctionWord));
    features.addIf("to function words", to.stream().allMatch(model::isFunctionWord));
    features.addCurve("from reports", familiarity(from).min().orElse(0), 0, 7, 7);
    features.addCurve("to reports", familiarity(to).min().orElse(0), 0, 7, 4);
    features.addIf("from recurs", from.stream().allMatch(word -> counts.getInt(word) > 1));
    features.addIf("to recurs", to.stream().allMatch(counts::containsKey));
    features.addIf("drops words", from.containsAll(to));
    features.addIf("adds words", to.containsAll(from));
  }

  private DoubleStream familiarity(List<String> words) {
    return words.stream().mapToDouble(word -> Math.log1p(model.reportCount(word)));
  }

  private void addLetters(List<String> from, List<String> to, Features features) {
    String one = String.join("", from);
    String other = String.join("", to);
    int longer = Math.max(one.length(), other.length());
    features.add(Difference.between(from, to, model).name(), 1);
    int distance = Alignment.of(letters(one), letters(other)).counts().errors();
    features.addCurve("letters", distance / (double) longer, 0, 0.9, 3);
  }

  private static List<String> letters(String text) {
    return text.codePoints().mapToObj(Character::toString).toList();
  }

  private void addSurroundings(Edit edit, Features features) {
    Fluency fluency = doubts.fluency();
    features.addCurve("own fit", fluency.meanLogProbability(edit.from(), edit.to()), -18, -2, 4);
    features.addCurve("noise near", doubts.noiseAround(edit.from(), edit.to(), NEAR), 0, 0.6, 3);
    features.add("doubt before", doubts.doubt(edit.from() - 1));
    features.add("doubt after", doubts.doubt(edit.to()));
    double around =
        fluency.meanLogProbability(edit.from() - 3, edit.from())
            + fluency.meanLogProbability(edit.to() + 1, edit.to() + 4);
    features.addCurve("fit around", around / 2, -12, -2, 3);
  }

  private void addHeard(Edit edit, Features features) {
    double confidence = 1;
    double rival = 0;
    for (Token token : manuscript.tokens().subList(edit.from(), edit.to())) {
      confidence = Math.min(confidence, token.confidence());
      for (Word word : token.heard()) {
        for (Word.Alternative other : word.alternatives()) {
          rival = Math.max(rival, edit.words().contains(other.text()) ? other.confidence() : 0);
        }
      }
    }
    features.add("heard", 1);
    features.addCurve("confidence", Weights.logOdds(confidence, 0.003), -2, 6, 4);
    features.addIf("was an alternative", rival > 0);
  }
}
