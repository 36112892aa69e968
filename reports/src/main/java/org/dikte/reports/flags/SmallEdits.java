package org.dikte.reports.flags;

import java.util.List;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.Fluency;

/**
 * How much better a text reads without a word, or with a common one in its place. Short words are
 * added and confused whatever they sound like, so the search for sound-alikes passes over them.
 */
final class SmallEdits {
  /** The gains that matter lie within so many nats. */
  private static final double RANGE = 20;

  private final List<String> words;
  private final double[] withoutGains;
  private final double[] swapGains;

  SmallEdits(Evidence evidence) {
    words = evidence.words;
    withoutGains = new double[words.size()];
    swapGains = new double[words.size()];
    Fluency fluency = evidence.fluency;
    for (int at = 0; at < words.size(); at++) {
      List<String> own = evidence.manuscript.spoken(at, at + 1);
      double asItIs = fluency.scoreWith(at, at + 1, own);
      double odds = 0;
      for (String common : evidence.model.commonWords()) {
        List<String> other = List.of(common);
        odds += other.equals(own) ? 0 : Math.exp(fluency.scoreWith(at, at + 1, other) - asItIs);
      }
      withoutGains[at] = fluency.scoreWith(at, at + 1, List.of()) - asItIs;
      swapGains[at] = Math.log(odds);
    }
  }

  void add(int at, Features features) {
    add("without", withoutGains, -7, at, features);
    add("swap", swapGains, -9, at, features);
  }

  /** The gains of a token and its neighbours, and a slope that is the word's own. */
  private void add(String name, double[] gains, double low, int at, Features features) {
    for (int near = Math.max(0, at - 1); near <= at + 1 && near < gains.length; near++) {
      features.addCurve(name + (near - at), gains[near], low, low + RANGE, near == at ? 4 : 2);
    }
    double share = Math.max(0, Math.min(1, (gains[at] - low) / RANGE));
    features.add(name + " of " + words.get(at), 3 * (share - 0.5));
  }
}
