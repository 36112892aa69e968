package org.dikte.reports.proofreading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dikte.reports.proofreading.Token.Gap;
import org.jspecify.annotations.Nullable;

/** How well each token of a manuscript follows those before it, given the likeliest marks. */
public final class Fluency {
  private static final int READINGS = 3;
  private static final int TOKENS_AFTER = 3;

  /** One way to place the marks so far. {@code last} is the log probability of its last token. */
  private record Reading(@Nullable Reading earlier, int state, double score, double last) {}

  private final TextModel model;
  private final Manuscript manuscript;
  private final Gaps gaps;
  private final int[][] ids;

  /** The best reading, as it stands before each token and after the last. */
  private final Reading[] path;

  public Fluency(TextModel model, Manuscript manuscript) {
    this.model = model;
    this.manuscript = manuscript;
    gaps = new Gaps(model, manuscript);
    List<Token> tokens = manuscript.tokens();
    ids = tokens.stream().map(token -> model.ids(token.spoken())).toArray(int[][]::new);
    List<Reading> readings = List.of(new Reading(null, model.startState(), 0, 0));
    for (int at = 0; at < ids.length; at++) {
      readings = advance(readings, gapBefore(at), ids[at]);
    }
    path = new Reading[ids.length + 1];
    int at = ids.length;
    for (Reading reading = readings.get(0); reading != null; reading = reading.earlier) {
      path[at--] = reading;
    }
  }

  public Gaps gaps() {
    return gaps;
  }

  /** The ids of a token's words. The array must not be changed. */
  public int[] ids(int token) {
    return ids[token];
  }

  /** The n-gram's state before a token and its marks. */
  public int stateBefore(int token) {
    return path[token].state;
  }

  /** The mean log probability of a token's words. */
  public double logProbability(int token) {
    return path[token + 1].last / Math.max(1, ids[token].length);
  }

  /** The mean over the tokens in a range, which is cut to the manuscript. */
  public double meanLogProbability(int from, int to) {
    double sum = 0;
    int count = 0;
    for (int at = Math.max(0, from); at < Math.min(to, ids.length); at++) {
      sum += logProbability(at);
      count++;
    }
    return count == 0 ? 0 : sum / count;
  }

  /** The log probability that a sentence ends just before a token, or after the last. */
  public double logProbabilityOfStop(int token) {
    return TextModel.logProbability(model.step(stateBefore(token), model.mark(Gap.STOP)));
  }

  /** The gap before a token, or after the last. A text's start needs no mark. */
  public Gap gapBefore(int token) {
    return token == 0 ? Gap.SPACE : manuscript.gapAfter(token - 1);
  }

  /** The log probability of some words in place of some tokens, and of the tokens after them. */
  public double scoreWith(int from, int to, List<String> words) {
    List<Reading> readings = List.of(new Reading(null, stateBefore(from), 0, 0));
    Gap gap = gapBefore(from);
    for (String word : words) {
      readings = advance(readings, gap, model.ids(word));
      gap = Gap.SPACE;
    }
    for (int at = to; at < to + TOKENS_AFTER && at <= ids.length; at++) {
      Gap before = gap.compareTo(gapBefore(at)) > 0 ? gap : gapBefore(at);
      readings = advance(readings, before, at < ids.length ? ids[at] : new int[0]);
      gap = Gap.SPACE;
    }
    return readings.get(0).score;
  }

  private List<Reading> advance(List<Reading> readings, Gap gap, int[] words) {
    List<Reading> all = new ArrayList<>();
    for (Reading reading : readings) {
      for (Gaps.Choice choice : gaps.choices(gap)) {
        all.add(extend(reading, choice, words));
      }
    }
    all.sort(Comparator.comparingDouble(reading -> -reading.score));
    List<Reading> best = new ArrayList<>();
    for (Reading reading : all) {
      if (best.size() < READINGS && best.stream().noneMatch(kept -> kept.state == reading.state)) {
        best.add(reading);
      }
    }
    return best;
  }

  private Reading extend(Reading reading, Gaps.Choice choice, int[] words) {
    int state = reading.state;
    double score = reading.score + choice.logOdds();
    if (choice.mark() != Gaps.NO_MARK) {
      long step = model.step(state, choice.mark());
      score += TextModel.logProbability(step);
      state = TextModel.nextState(step);
    }
    double own = 0;
    for (int word : words) {
      long step = model.step(state, word);
      own += TextModel.logProbability(step);
      state = TextModel.nextState(step);
    }
    return new Reading(reading, state, score + own, own);
  }
}
