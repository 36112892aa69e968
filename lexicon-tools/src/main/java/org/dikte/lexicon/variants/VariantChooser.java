package org.dikte.lexicon.variants;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.variants.Contest.Challenger;
import org.dikte.lexicon.variants.Proposal.Source;

/**
 * Chooses variants greedily by the net errors that they save: those mended in their own word less
 * those caused in others. Each step takes the best candidate at its best weight, until none gains.
 *
 * <p>Errors are smoothed by a sigmoid of the margin, as in minimum classification error training,
 * so that near misses count. A candidate is bound to fit the audio that it came from, so the
 * speaker who proposed it has no say; of several, that is the one whom it helps most. Where there
 * is only one speaker, recordings take the place of speakers.
 */
public final class VariantChooser {
  private static final double[] PROBABILITIES = {1, 0.5, 0.25, 0.1};
  private static final int RECORDINGS_NAMED = 3;

  /** Keeps margins finite where the search dropped a word. */
  private static final double LOWEST_SCORE = -1e9;

  private final ChoiceOptions options;
  private final double languageWeight;
  private final boolean bySpeaker;
  private final Map<Candidate, Runner> runners = new LinkedHashMap<>();
  private final List<Variant> chosen = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** A contest, with the variants chosen so far taking part. */
  private final class Standing {
    final Contest contest;
    final String witness;
    double own = LOWEST_SCORE;
    double rival = LOWEST_SCORE;
    double error;

    Standing(Contest contest) {
      this.contest = contest;
      witness = bySpeaker ? contest.speaker() : contest.recording();
      admit(true, contest.own());
      admit(false, contest.rival());
    }

    void admit(boolean isOwn, double score) {
      own = isOwn ? Math.max(own, score) : own;
      rival = isOwn ? rival : Math.max(rival, score);
      error = smoothedError(own - rival);
    }

    double gain(boolean isOwn, double score) {
      if (score <= (isOwn ? own : rival)) {
        return 0;
      }
      return error - smoothedError(isOwn ? score - rival : own - score);
    }
  }

  /** A candidate's score in one contest. */
  private record Entry(Standing standing, boolean isOwn, double score) {}

  /** A candidate with those who proposed it and the contests that it can change. */
  private record Runner(Proposal proposal, Set<String> proposers, List<Entry> entries) {}

  private record Bid(Runner runner, double probability, double gain) {}

  private VariantChooser(List<Contest> contests, double languageWeight, ChoiceOptions options) {
    this.options = options;
    this.languageWeight = languageWeight;
    bySpeaker = contests.stream().map(Contest::speaker).distinct().count() > 1;
    List<Standing> standings = contests.stream().map(Standing::new).toList();
    for (Standing standing : standings) {
      for (Proposal proposal : standing.contest.proposals()) {
        Runner runner =
            runners.computeIfAbsent(
                proposal.candidate(),
                candidate -> new Runner(proposal, new LinkedHashSet<>(), new ArrayList<>()));
        if (runner.proposal.source() != Source.G2P) {
          runner.proposers.add(standing.witness);
        }
      }
    }
    for (Standing standing : standings) {
      for (Challenger challenger : standing.contest.challengers()) {
        Runner runner = runners.get(challenger.candidate());
        if (runner != null) {
          boolean isOwn = challenger.candidate().word().equals(standing.contest.word());
          runner.entries.add(new Entry(standing, isOwn, challenger.score()));
        }
      }
    }
  }

  /**
   * The variants, in the order in which they were chosen. Only what these contests proposed can be
   * chosen, so any part of a set of contests may be given without the rest leaking in.
   *
   * @param languageWeight what the search multiplies the log probability of a variant by
   */
  public static List<Variant> choose(
      List<Contest> contests, double languageWeight, ChoiceOptions options) {
    return new VariantChooser(contests, languageWeight, options).choose();
  }

  private List<Variant> choose() {
    int before;
    do {
      before = chosen.size();
      holdRound();
    } while (chosen.size() > before);
    return List.copyOf(chosen);
  }

  /**
   * A choice mostly lowers the gains of the others, so only the bid in front is made again
   * (Minoux's lazy greedy search). A gain that rose instead is found in the next round.
   */
  private void holdRound() {
    Queue<Bid> bids = new PriorityQueue<>(Comparator.comparingDouble(bid -> -bid.gain));
    runners.values().stream().map(this::bid).filter(this::isEnough).forEachOrdered(bids::add);
    while (!bids.isEmpty()) {
      Bid renewed = bid(bids.remove().runner);
      if (!isEnough(renewed)) {
        continue;
      }
      if (bids.isEmpty() || renewed.gain >= bids.element().gain) {
        Variant variant = accept(renewed);
        chosen.add(variant);
        counts.merge(variant.word(), 1, Integer::sum);
        runners.remove(variant.candidate());
      } else {
        bids.add(renewed);
      }
    }
  }

  private boolean isEnough(Bid bid) {
    return bid.gain >= options.minGain()
        && counts.getOrDefault(bid.runner.proposal.candidate().word(), 0) < options.maxPerWord();
  }

  private Bid bid(Runner runner) {
    Bid best = new Bid(runner, 1, 0);
    for (double probability : PROBABILITIES) {
      double cost = languageWeight * Math.log(probability);
      double won = 0;
      double lost = 0;
      Map<String, Double> wonByProposer = new HashMap<>();
      for (Entry entry : runner.entries) {
        double gain = entry.standing.gain(entry.isOwn, entry.score + cost);
        won += Math.max(0, gain);
        lost -= Math.min(0, gain);
        if (gain > 0 && runner.proposers.contains(entry.standing.witness)) {
          wonByProposer.merge(entry.standing.witness, gain, Double::sum);
        }
      }
      if (!options.unconfirmed()) {
        won -= wonByProposer.values().stream().max(Double::compare).orElse(0.0);
      }
      if (won < options.minGain()) {
        break; // A lower weight can only win less.
      }
      best = won - lost > best.gain ? new Bid(runner, probability, won - lost) : best;
    }
    return best;
  }

  private Variant accept(Bid bid) {
    List<String> mended = new ArrayList<>();
    List<String> broken = new ArrayList<>();
    for (Entry entry : bid.runner.entries) {
      Standing standing = entry.standing;
      boolean wasRight = standing.own > standing.rival;
      standing.admit(entry.isOwn, entry.score + languageWeight * Math.log(bid.probability));
      if (wasRight != (standing.own > standing.rival)) {
        (wasRight ? broken : mended).add(standing.contest.recording());
      }
    }
    String evidence =
        String.format(
            Locale.ROOT,
            "%s; mends %s, breaks %s; gains %.2f%s",
            bid.runner.proposal.describe(),
            named(mended),
            named(broken),
            bid.gain,
            options.unconfirmed() ? "" : bySpeaker ? " on other speakers" : " on other recordings");
    Candidate candidate = bid.runner.proposal.candidate();
    return new Variant(
        candidate.word(), new Pronunciation(candidate.phones(), bid.probability), evidence);
  }

  private static String named(List<String> recordings) {
    List<String> distinct = recordings.stream().distinct().toList();
    String names = String.join(", ", distinct.stream().limit(RECORDINGS_NAMED).toList());
    String more = distinct.size() > RECORDINGS_NAMED ? ", ..." : "";
    return recordings.size() + (recordings.isEmpty() ? "" : " (" + names + more + ")");
  }

  private double smoothedError(double margin) {
    return 1 / (1 + Math.exp(margin / options.softness()));
  }
}
