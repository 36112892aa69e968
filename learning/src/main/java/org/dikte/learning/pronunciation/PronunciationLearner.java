package org.dikte.learning.pronunciation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.CachedScores;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.variants.Candidate;
import org.dikte.lexicon.variants.ConsistentErrors.Outcome;
import org.dikte.lexicon.variants.Contest;
import org.dikte.lexicon.variants.Contest.Challenger;
import org.dikte.lexicon.variants.Proposal;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.WordListSearch;
import org.dikte.recognizer.WordListSearch.Match;
import org.dikte.recognizer.Workers;
import org.dikte.recognizer.search.SearchOptions;

/**
 * Gathers the evidence for pronunciation variants, in two passes over the examples. In the first,
 * each word that is missed or nearly missed proposes candidates. In the second, every candidate is
 * scored on every example.
 *
 * <pre>{@code
 * List<Variant> variants =
 *     new PronunciationLearner(hmms, folder.readLexicon(), folder.readG2p())
 *         .weigh(examples, workers, () -> {})
 *         .choose(ChoiceOptions.DEFAULT);
 * }</pre>
 */
public final class PronunciationLearner {
  /** A word that wins by less than this, in nats, proposes candidates as a missed one does. */
  private static final double NEAR_MISS = 15;

  /** The same where time allows: fair wins show how a word is usually said. */
  private static final double THOROUGH_NEAR_MISS = 60;

  private static final double NATS_PER_LOG10 =
      SearchOptions.DEFAULT.languageWeight() * Math.log(10);

  private final Hmms hmms;
  private final Proposer proposer;

  /** How an example fares without variants; {@code nearest} is its word's best pronunciation. */
  private record Standing(Match nearest, double own, double rival) {
    Contest contest(Example example, List<Proposal> proposals) {
      return new Contest(
          example.word(), example.speaker(), example.recording(), own, rival, proposals, List.of());
    }
  }

  /** The first pass's findings for an example; the contest has no challengers yet. */
  private record Heard(Example example, Contest contest, List<Match> outsideWords) {}

  /**
   * The evidence for both methods.
   *
   * @param outcomes what the paper's rule needs, for each example in their order
   */
  public record Comparison(Evidence evidence, List<Outcome> outcomes) {}

  /** {@code bigLexicon} holds the words that a missed word may sound like. */
  public PronunciationLearner(Hmms hmms, Lexicon bigLexicon, G2p g2p) {
    this.hmms = hmms;
    this.proposer = new Proposer(hmms, bigLexicon, g2p);
  }

  /** Proposes and scores. {@code progress} is run twice for each example. */
  public Evidence weigh(List<Example> examples, Workers workers, Runnable progress) {
    return score(hear(examples, false, workers, progress), workers, progress);
  }

  /**
   * As {@link #weigh}, but thorough: more examples propose, and all meet the big lexicon, as the
   * paper's rule needs.
   */
  public Comparison compare(List<Example> examples, Workers workers, Runnable progress) {
    List<Heard> heard = hear(examples, true, workers, progress);
    return new Comparison(
        score(heard, workers, progress),
        heard.stream().map(PronunciationLearner::outcome).toList());
  }

  /**
   * Scores chosen variants again, on this thread, after the acoustic model has changed. Adaptation
   * mends much of what they mended, and they would then only steal.
   *
   * @param examples those of the earlier evidence, in its order, with the new model's scores
   */
  public Evidence reweigh(List<Example> examples, Evidence earlier, List<Variant> variants) {
    Set<Candidate> kept = new LinkedHashSet<>(variants.stream().map(Variant::candidate).toList());
    Map<List<String>, List<Candidate>> byPhones = byPhones(kept.stream());
    WordListSearch candidates = Proposer.listOf(hmms, byPhones.keySet());
    List<Contest> contests = new ArrayList<>();
    for (Example example : examples) {
      List<Proposal> proposals =
          earlier.contests().get(contests.size()).proposals().stream()
              .filter(proposal -> kept.contains(proposal.candidate()))
              .toList();
      AcousticScores scores = new CachedScores(example.scores().get(), hmms.phones().size());
      Contest contest = stand(example, scores).contest(example, proposals);
      contests.add(challenge(example, scores, contest, candidates, byPhones));
    }
    return new Evidence(List.copyOf(contests));
  }

  private static Map<List<String>, List<Candidate>> byPhones(Stream<Candidate> candidates) {
    return candidates
        .distinct()
        .collect(groupingBy(Candidate::phones, LinkedHashMap::new, toList()));
  }

  private List<Heard> hear(
      List<Example> examples, boolean thorough, Workers workers, Runnable progress) {
    List<Heard> heard = new ArrayList<>();
    workers.inOrder(
        examples,
        example -> hear(example, thorough),
        (example, result) -> {
          heard.add(result);
          progress.run();
        });
    return heard;
  }

  private Heard hear(Example example, boolean thorough) {
    AcousticScores scores = new CachedScores(example.scores().get(), hmms.phones().size());
    Standing standing = stand(example, scores);
    boolean proposes = standing.own < standing.rival + (thorough ? THOROUGH_NEAR_MISS : NEAR_MISS);
    List<Match> outside = proposes || thorough ? proposer.outsideWords(example, scores) : List.of();
    List<Proposal> proposals =
        proposes ? proposer.propose(example, scores, standing.nearest, outside) : List.of();
    return new Heard(example, standing.contest(example, proposals), outside);
  }

  private Standing stand(Example example, AcousticScores scores) {
    String word = example.word();
    Match nearest =
        new Match(word, example.contenders().pronunciations(word).get(0), Double.NEGATIVE_INFINITY);
    double rival = Double.NEGATIVE_INFINITY;
    for (Match match :
        WordListSearch.of(hmms, example.contenders()).between(example.neighbours()).rank(scores)) {
      if (!match.word().equals(word)) {
        rival = Math.max(rival, match.nats() + prior(example, match.word()));
      } else if (match.nats() > nearest.nats()) {
        nearest = match;
      }
    }
    return new Standing(nearest, nearest.nats() + prior(example, word), rival);
  }

  private Evidence score(List<Heard> heard, Workers workers, Runnable progress) {
    Map<List<String>, List<Candidate>> byPhones =
        byPhones(
            heard.stream()
                .flatMap(one -> one.contest.proposals().stream())
                .map(Proposal::candidate));
    WordListSearch candidates = Proposer.listOf(hmms, byPhones.keySet());
    List<Contest> contests = new ArrayList<>();
    workers.inOrder(
        heard,
        one ->
            challenge(one.example, one.example.scores().get(), one.contest, candidates, byPhones),
        (one, contest) -> {
          contests.add(contest);
          progress.run();
        });
    return new Evidence(List.copyOf(contests));
  }

  private static Contest challenge(
      Example example,
      AcousticScores scores,
      Contest contest,
      WordListSearch candidates,
      Map<List<String>, List<Candidate>> byPhones) {
    List<Challenger> challengers = new ArrayList<>();
    for (Match match : candidates.between(example.neighbours()).rank(scores)) {
      for (Candidate candidate : byPhones.getOrDefault(match.pronunciation().phones(), List.of())) {
        double score = match.nats() + prior(example, candidate.word());
        if (score > (candidate.word().equals(contest.word()) ? contest.own() : contest.rival())) {
          challengers.add(new Challenger(candidate, score));
        }
      }
    }
    return contest.with(contest.proposals(), List.copyOf(challengers));
  }

  /** The paper's big lexicon includes the task's, so an outside word must beat all of those. */
  private static Outcome outcome(Heard heard) {
    Contest contest = heard.contest;
    Optional<Proposal> outsider =
        heard.outsideWords.stream()
            .findFirst()
            .filter(best -> !heard.example.contenders().contains(best.word()))
            .filter(best -> best.nats() > Math.max(contest.own(), contest.rival()))
            .map(best -> Proposer.soundingLike(contest.word(), best));
    return new Outcome(contest.word(), contest.own() <= contest.rival(), outsider);
  }

  private static double prior(Example example, String word) {
    return NATS_PER_LOG10 * example.log10Prior().applyAsDouble(word);
  }
}
