package org.dikte.reports.proofreading.sounds;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.reports.proofreading.Fluency;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.Token;

/**
 * Some tokens of a manuscript as one string of phones. A place is a point between two phones. A
 * token that must stay as it is takes one place and has no sound.
 */
final class Passage {
  /** For a place that is inside a token. */
  static final int INSIDE = -1;

  /** A token with a higher log probability than this raises no doubt. */
  private static final double FLUENT = -6.5;

  // The odds of keeping are low, so that too much is proposed and the ranker has the last word.
  private static final double KEEP_LOG_ODDS = 2.5;
  private static final double NOISE_WEIGHT = 16;
  private static final double STRANGE_WEIGHT = 2.5;
  private static final double PRIOR_TOKENS = 5;

  final SoundAlikes soundAlikes;
  final Manuscript manuscript;
  final Fluency fluency;
  final int firstToken;

  private final int[] phones;

  /** In bare spoken words, the share of those that no report has. */
  private final double noise;

  /** For each token and for the end, its place. */
  private final int[] starts;

  /** For each place, the token that starts there, or {@link #INSIDE}. */
  private final int[] tokens;

  /** For each place, the next mark or fixed token, which no word may cross. */
  private final int[] limits;

  Passage(SoundAlikes soundAlikes, Manuscript manuscript, Fluency fluency, int from, int to) {
    this.soundAlikes = soundAlikes;
    this.manuscript = manuscript;
    this.fluency = fluency;
    firstToken = from;
    starts = new int[to - from + 1];
    IntArrayList all = new IntArrayList();
    for (int at = from; at < to; at++) {
      Token token = manuscript.tokens().get(at);
      int[] own = token.fixed() ? new int[0] : soundAlikes.model().phonesOf(token.spoken());
      all.addElements(all.size(), own.length == 0 ? new int[] {PhoneAlignment.NOTHING} : own);
      starts[at - from + 1] = all.size();
    }
    phones = all.toIntArray();
    long strange = IntStream.range(from, to).filter(this::isStrange).count();
    noise = manuscript.isPunctuated() ? 0 : strange / (to - from + PRIOR_TOKENS);
    tokens = new int[phones.length + 1];
    Arrays.fill(tokens, INSIDE);
    for (int at = from; at <= to; at++) {
      tokens[start(at)] = at;
    }
    limits = new int[phones.length];
    int limit = phones.length;
    for (int place = phones.length - 1; place >= 0; place--) {
      limit = phones[place] == PhoneAlignment.NOTHING ? place : limit;
      limits[place] = limit;
      limit = gap(place) == Token.Gap.SPACE ? limit : place;
    }
  }

  int end() {
    return phones.length;
  }

  int start(int token) {
    return starts[token - firstToken];
  }

  int tokenAt(int place) {
    return tokens[place];
  }

  Token.Gap gap(int place) {
    return tokens[place] == INSIDE ? Token.Gap.SPACE : fluency.gapBefore(tokens[place]);
  }

  /** Whether the tokens from one index up to another are plain words with no mark among them. */
  boolean canChange(int from, int to) {
    return limits[start(from)] >= start(to);
  }

  /**
   * Whether a token or one of the next few is unlikely enough to search for. A mistake makes itself
   * or the word after it unlikely, and a phrase that replaces it may start a token earlier.
   */
  boolean isDoubtful(int token, int tokensAfter) {
    int last = Math.min(token + tokensAfter, manuscript.tokens().size() - 1);
    for (int at = token; at <= last; at++) {
      if (fluency.logProbability(at) < FLUENT) {
        return true;
      }
    }
    return false;
  }

  /** The log odds that a token is right. They are lower among words that are rare in reports. */
  double logOddsOfKeeping(int token) {
    return KEEP_LOG_ODDS - NOISE_WEIGHT * noise - (isStrange(token) ? STRANGE_WEIGHT : 0);
  }

  private boolean isStrange(int token) {
    Token written = manuscript.tokens().get(token);
    return !written.fixed() && soundAlikes.model().reportCount(written.folded()) < 1;
  }

  /** The words that may start at a place. */
  List<SoundAlikes.Match> matches(int place) {
    return limits[place] == place
        ? List.of()
        : soundAlikes.startingAt(phones, place, limits[place]);
  }

  /**
   * The channel's score for the phones between two places, if they were heard as they were said.
   */
  double scoreOfSame(int from, int to) {
    return phones[from] == PhoneAlignment.NOTHING
        ? 0
        : soundAlikes.channel().scoreOfSame(Arrays.copyOfRange(phones, from, to));
  }
}
