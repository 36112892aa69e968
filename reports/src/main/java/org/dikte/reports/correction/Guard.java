package org.dikte.reports.correction;

import static org.dikte.reports.proofreading.sounds.PhoneAlignment.NOTHING;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.reports.correction.GuardedWords.Fact;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.sounds.Likeness;
import org.dikte.reports.proofreading.sounds.PhoneAlignment;
import org.dikte.reports.proofreading.sounds.PhoneAlignment.Link;

/**
 * The safety rule. Correction never alters a side, a negation, a number, a unit, a vertebral level
 * or an opposite, and never adds or drops a word of substance that nothing sounded like. Nothing
 * here is trained, so no data can weaken it.
 */
final class Guard {
  static final String FINDING = "finding";

  /** The most that a new word may differ from what was heard, for each of its phones. */
  private static final double MAX_DISTANCE = 0.5;

  /** A prefix makes an opposite only of a word that is in this many reports: not of "a-cute". */
  private static final double LEAST_REPORTS = 1;

  private static final int SHORTEST_STEM = 4;

  private final TextModel model;
  private final GuardedWords guarded;
  private final Likeness likeness;

  Guard(TextModel model) throws IOException {
    this.model = model;
    guarded = new GuardedWords(model.language());
    likeness = new Likeness(model);
  }

  /** Why some spoken words may not be replaced, between those before and after them, if so. */
  Optional<String> objection(
      List<String> before, List<String> from, List<String> to, List<String> after) {
    List<Fact> stated = guarded.factsOf(joined(before, isBrokenWord(from, to) ? to : from, after));
    List<Fact> restated = guarded.factsOf(joined(before, to, after));
    return alteredFact(stated, restated)
        .or(() -> opposes(from, to) ? Optional.of(GuardedWords.OPPOSITE) : Optional.empty())
        .or(() -> soundsAlike(from, to) ? Optional.empty() : Optional.of(FINDING));
  }

  /** Whether a word means the same with a hyphen after it as without. */
  boolean isPrefix(String word) {
    return guarded.isPrefix(word);
  }

  /**
   * "Medial steinal" states no direction: it is the start of one longer word, before a piece that
   * is no word of any report. This holds only for contrasts, and only if the longer word states
   * nothing.
   */
  private boolean isBrokenWord(List<String> from, List<String> to) {
    if (from.size() != 2 || to.size() != 1 || model.reportCount(from.get(1)) >= LEAST_REPORTS) {
      return false;
    }
    String start = from.get(0);
    return start.length() > SHORTEST_STEM
        && to.get(0).length() > start.length() + 2
        && to.get(0).startsWith(start.substring(0, start.length() - 1))
        && guarded.factsOf(to).isEmpty()
        && guarded.factsOf(from).stream()
            .allMatch(fact -> fact.kind().equals(GuardedWords.CONTRAST));
  }

  /** The facts must be the same and in the same order, but that a contrast may be added. */
  private static Optional<String> alteredFact(List<Fact> stated, List<Fact> restated) {
    int kept = 0;
    for (Fact fact : restated) {
      if (kept < stated.size() && stated.get(kept).equals(fact)) {
        kept++;
      } else if (!fact.kind().equals(GuardedWords.CONTRAST)) {
        boolean lost = kept < stated.size() && !restated.contains(stated.get(kept));
        return Optional.of(reason(lost ? stated.get(kept) : fact));
      }
    }
    return kept == stated.size() ? Optional.empty() : Optional.of(reason(stated.get(kept)));
  }

  private static String reason(Fact fact) {
    return fact.kind().equals(GuardedWords.CONTRAST) ? GuardedWords.OPPOSITE : fact.kind();
  }

  private boolean opposes(List<String> from, List<String> to) {
    for (String one : from) {
      for (String other : to) {
        if (negates(one, other) || negates(other, one)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The endings may differ, as in "irregularly" and "regular". */
  private boolean negates(String word, String plain) {
    if (plain.length() < SHORTEST_STEM || model.reportCount(plain) < LEAST_REPORTS) {
      return false;
    }
    String stem = plain.substring(0, Math.max(SHORTEST_STEM, plain.length() - SHORTEST_STEM));
    return guarded.oppositePrefixes().stream().anyMatch(prefix -> word.startsWith(prefix + stem));
  }

  private boolean soundsAlike(List<String> from, List<String> to) {
    List<Link> links = PhoneAlignment.of(model.phonesOf(to), model.phonesOf(from), likeness);
    List<Link> turned = new ArrayList<>();
    for (Link link : links) {
      double cost = link.meant() == NOTHING ? 1 : 0;
      turned.add(new Link(/* meant= */ link.heard(), /* heard= */ link.meant(), cost));
    }
    return eachIsMatched(to, from, links) && eachIsMatched(from, to, turned);
  }

  /**
   * Whether each word of substance that the other side lacks has links that cost little. A word
   * also bears the cost of the phones that stand in its midst, and half that of those beside it.
   */
  private boolean eachIsMatched(List<String> words, List<String> others, List<Link> links) {
    int next = 0;
    double beside = 0;
    for (String word : words) {
      int length = model.phonesOf(word).length;
      double cost = beside;
      for (int left = length; left > 0; next++) {
        cost += links.get(next).cost();
        left -= links.get(next).meant() == NOTHING ? 0 : 1;
      }
      for (beside = 0; next < links.size() && links.get(next).meant() == NOTHING; next++) {
        beside += links.get(next).cost() / 2;
      }
      boolean substantial = !model.isFunctionWord(word) && !others.contains(word);
      if (substantial && (length == 0 || cost + beside > MAX_DISTANCE * length)) {
        return false;
      }
    }
    return true;
  }

  private static List<String> joined(List<String> before, List<String> words, List<String> after) {
    List<String> all = new ArrayList<>(before);
    all.addAll(words);
    all.addAll(after);
    return all;
  }
}
