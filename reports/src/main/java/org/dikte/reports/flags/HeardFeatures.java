package org.dikte.reports.flags;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.dikte.recognizer.Support;
import org.dikte.recognizer.Word;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.Token;
import org.dikte.reports.proofreading.Weights;

/**
 * Describes words by what the recognizer knew of them. Durations and fits are taken against the
 * recording's own medians, since speakers and microphones differ more than right and wrong words.
 */
final class HeardFeatures {
  private static final double MARGIN = 0.002;
  private static final double SURE = Weights.logOdds(1, MARGIN);
  private static final double SURE_SPELLING = 12;
  private static final int FAR = 60;

  private final TextModel model;
  private final List<Token> tokens;
  private final double usualPace;
  private final double usualFit;

  HeardFeatures(TextModel model, List<Token> tokens) {
    this.model = model;
    this.tokens = tokens;
    List<Word> all = new ArrayList<>();
    tokens.forEach(token -> all.addAll(token.heard()));
    usualPace = median(all, this::pace);
    usualFit = median(all, Word::fit);
  }

  void addConfidence(int at, Features features) {
    for (int offset = -2; offset <= 2; offset++) {
      double odds = Weights.logOdds(least(at + offset, Word::confidence, 1), MARGIN);
      features.addCurve("confidence" + offset, odds, -2, SURE, offset == 0 ? 6 : 3);
    }
    for (int reach : new int[] {4, FAR}) {
      double doubt = mean(at, reach, token -> 1 - token.confidence());
      features.addCurve("unsure " + reach, Math.sqrt(doubt), 0, 0.6, 4);
    }
  }

  /**
   * A network makes the errors of another kind. So its words get the Gaussian engine's features
   * from its own support, and further ones, whose weights only such words train.
   */
  void addSupport(int at, Features features) {
    Features further = new Features();
    addOdds("support", at, HeardFeatures::ownSupport, further);
    features.addAll("", further, 1);
    if (leastSure(tokens.get(at)).support().network().isPresent()) {
      addOdds("confidence", at, Word::confidence, further);
      addOdds("gaussian", at, word -> word.support().gaussian(), further);
      for (int offset = -1; offset <= 1; offset++) {
        double odds = least(at + offset, HeardFeatures::spelling, SURE_SPELLING);
        further.addCurve("spelling" + offset, odds, -SURE_SPELLING, SURE_SPELLING, 6);
      }
      double spelled = mean(at, FAR, token -> Weights.logistic(spelling(leastSure(token))));
      further.addCurve("spelled", spelled, 0.4, 1, 2);
      further.addCurve("letters", tokens.get(at).text().length(), 1, 13, 3);
      features.addAll("network ", further, 1);
    }
  }

  /** A probability of the word and of its neighbours, and how it runs in the whole passage. */
  private void addOdds(String name, int at, ToDoubleFunction<Word> probability, Features features) {
    for (int offset = -1; offset <= 1; offset++) {
      double odds = Weights.logOdds(least(at + offset, probability, 1), MARGIN);
      features.addCurve(name + offset, odds, -SURE, SURE, offset == 0 ? 6 : 3);
    }
    double usual = mean(at, FAR, token -> probability.applyAsDouble(leastSure(token)));
    features.addCurve(name + " far", usual, 0.4, 1, 2);
  }

  private static double ownSupport(Word word) {
    return word.support().network().map(Support.Network::share).orElse(word.support().gaussian());
  }

  private static double spelling(Word word) {
    return word.support().network().map(Support.Network::spellingLogOdds).orElse(0.0);
  }

  void addAlternatives(int at, Features features) {
    for (int offset = -1; offset <= 1; offset++) {
      double count = mean(at + offset, 0, token -> leastSure(token).alternatives().size());
      features.addCurve("rivals" + offset, count, 0, 5, 5);
    }
    features.addCurve("rivals near", mean(at, 4, t -> leastSure(t).alternatives().size()), 0, 5, 3);
    Word word = leastSure(tokens.get(at));
    if (!word.alternatives().isEmpty()) {
      Word.Alternative rival = word.alternatives().get(0);
      double lead = Math.log((word.confidence() + MARGIN) / (rival.confidence() + MARGIN));
      features.addCurve("lead", lead, -1, 6, 3);
      features.addIf(
          "homophone", Arrays.equals(model.phonesOf(word.text()), model.phonesOf(rival.text())));
    }
  }

  void addDurations(int at, Features features) {
    Token token = tokens.get(at);
    Word word = leastSure(token);
    features.addCurve("duration", Math.log(millis(word)), 4, 7, 4);
    features.addCurve("phones", model.phonesOf(word.text()).length, 1, 11, 5);
    features.addCurve("pace", pace(word) - usualPace, -0.9, 0.9, 6);
    features.addCurve("pause before", pauseMillis(at - 1), 0, 300, 2);
    features.addCurve("pause after", pauseMillis(at), 0, 300, 2);
  }

  /** A fit is a shortfall, so it is below zero wherever the engine gives one. */
  void addFit(int at, Features features) {
    if (usualFit < 0) {
      Word word = leastSure(tokens.get(at));
      double behind = word.fit() - usualFit;
      features.addCurve("fit", behind, -3, 2, 5);
      features.addCurve("total fit", behind * Math.sqrt(millis(word) / 300), -3, 2, 5);
      features.addCurve("fit near", mean(at, 1, t -> leastSure(t).fit()) - usualFit, -2, 1.5, 3);
    }
  }

  /** The mean over the tokens within a reach of one. */
  private double mean(int at, int reach, ToDoubleFunction<Token> value) {
    int from = Math.max(0, at - reach);
    int to = Math.min(tokens.size(), at + reach + 1);
    return from >= to
        ? 0
        : tokens.subList(from, to).stream().mapToDouble(value).average().orElse(0);
  }

  /** The least value among a token's words, or a given one beyond the text. */
  private double least(int at, ToDoubleFunction<Word> value, double beyond) {
    return at < 0 || at >= tokens.size()
        ? beyond
        : tokens.get(at).heard().stream().mapToDouble(value).min().orElse(beyond);
  }

  private double pauseMillis(int after) {
    if (after < 0 || after + 1 >= tokens.size()) {
      return Double.POSITIVE_INFINITY;
    }
    List<Word> before = tokens.get(after).heard();
    long next = tokens.get(after + 1).heard().get(0).startMillis();
    return (double) (next - before.get(before.size() - 1).endMillis());
  }

  /** The logarithm of the time that each phone takes. */
  private double pace(Word word) {
    return Math.log(millis(word) / Math.max(1, model.phonesOf(word.text()).length));
  }

  private static double millis(Word word) {
    return (double) Math.max(1, word.endMillis() - word.startMillis());
  }

  private static Word leastSure(Token token) {
    Word least = token.heard().get(0);
    for (Word word : token.heard()) {
      least = word.confidence() < least.confidence() ? word : least;
    }
    return least;
  }

  private static double median(List<Word> words, ToDoubleFunction<Word> value) {
    double[] values = words.stream().mapToDouble(value).sorted().toArray();
    return values.length == 0 ? 0 : values[values.length / 2];
  }
}
