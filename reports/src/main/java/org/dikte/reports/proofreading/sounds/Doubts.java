package org.dikte.reports.proofreading.sounds;

import java.util.ArrayList;
import java.util.List;
import org.dikte.lm.topics.WordBias;
import org.dikte.reports.proofreading.Fluency;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.Token;

/** What hearing a manuscript again has found: the edits, and how doubtful each token is. */
public final class Doubts {
  /** A long text is searched in windows of about this many tokens, which bounds the memory. */
  private static final int WINDOW = 150;

  /** A short text is taken to have this many more tokens, all beyond doubt. */
  private static final double PRIOR_TOKENS = 6;

  private static final double NATS_PER_LOG10 = Math.log(10);

  private final TextModel model;
  private final Manuscript manuscript;
  private final Fluency fluency;
  private final WordBias bias;
  private final List<Edit> edits = new ArrayList<>();

  /** For each token, the sum of the doubts before it. */
  private final double[] sums;

  /** Searches. The words of {@code context}, such as those of the exam, are listened for more. */
  public Doubts(SoundAlikes soundAlikes, Manuscript manuscript, List<String> context) {
    this.model = soundAlikes.model();
    this.manuscript = manuscript;
    fluency = new Fluency(model, manuscript);
    bias = model.topics().bias(context, manuscript.spoken());
    int count = manuscript.tokens().size();
    for (int from = 0; from < count; ) {
      int to = windowEnd(from);
      Passage passage = new Passage(soundAlikes, manuscript, fluency, from, to);
      edits.addAll(Readings.edits(passage, new Search(passage, this::logShift).run()));
      from = to;
    }
    sums = new double[count + 1];
    for (Edit edit : edits) {
      for (int at = edit.from(); at < edit.to(); at++) {
        sums[at + 1] += edit.share();
      }
    }
    for (int at = 0; at < count; at++) {
      sums[at + 1] += sums[at];
    }
  }

  /** A window ends at a mark if one is near. */
  private int windowEnd(int from) {
    List<Token> tokens = manuscript.tokens();
    int to = Math.min(from + WINDOW, tokens.size());
    while (to < Math.min(from + 2 * WINDOW, tokens.size())
        && tokens.get(to).before() == Token.Gap.SPACE
        && !model.isSentenceEnd(tokens.get(to - 1).folded())) {
      to++;
    }
    return to;
  }

  public Manuscript manuscript() {
    return manuscript;
  }

  public Fluency fluency() {
    return fluency;
  }

  /** In the order of their first tokens. They may overlap. */
  public List<Edit> edits() {
    return List.copyOf(edits);
  }

  /** The share of readings that change a token; zero outside the manuscript. */
  public double doubt(int token) {
    return token < 0 || token + 1 >= sums.length ? 0 : Math.min(1, sum(token, token + 1));
  }

  /** How noisy the text is around some tokens: the mean doubt of those within a reach of them. */
  public double noiseAround(int from, int to, int reach) {
    int low = Math.max(0, from - reach);
    int high = Math.min(sums.length - 1, to + reach);
    double others = (from - low) + (high - to);
    return (sum(low, from) + sum(to, high)) / (others + Math.min(reach, PRIOR_TOKENS));
  }

  /** How much better the text reads with an edit than without, on both sides of it. */
  public double gain(Edit edit) {
    return score(edit, edit.words()) - score(edit, manuscript.spoken(edit.from(), edit.to()));
  }

  private double score(Edit place, List<String> words) {
    double score = fluency.scoreWith(place.from(), place.to(), words);
    for (int id : model.ids(words)) {
      score += logShift(id);
    }
    return score;
  }

  private double logShift(int word) {
    return NATS_PER_LOG10 * bias.log10Shift(word);
  }

  private double sum(int from, int to) {
    return Math.max(0, sums[to] - sums[from]);
  }
}
