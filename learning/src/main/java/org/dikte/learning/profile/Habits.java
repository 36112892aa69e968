package org.dikte.learning.profile;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.learning.profile.Cuttings.Cutting;
import org.dikte.learning.pronunciation.Evidence;
import org.dikte.lexicon.variants.Candidate;
import org.dikte.lexicon.variants.ChoiceOptions;
import org.dikte.lexicon.variants.Contest;
import org.dikte.lexicon.variants.Contest.Challenger;
import org.dikte.lexicon.variants.Proposal;
import org.dikte.lexicon.variants.Variant;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;

/**
 * Decides which of one speaker's candidates are habits rather than accidents.
 *
 * <p>Most terms come once in a sitting, so a long word may be learned from one recording, if the
 * variant is near the lexicon's and the miss cannot be an edit of the report. Any other variant
 * must be confirmed by another recording. Each phone that a candidate changes has a price, or it
 * would follow every flaw of its one recording.
 */
record Habits(Function<String, List<Pronunciation>> lexicon, NgramModel ngrams) {
  private static final ChoiceOptions CONFIRMED = new ChoiceOptions(15, 0.3, false, 3);
  static final ChoiceOptions UNCONFIRMED = new ChoiceOptions(15, 0.3, true, 2);

  private static final int LONG_WORD_PHONES = 5;
  private static final double NEAR = 0.5;

  /** A word that is this common may really have been said, and have been changed in the report. */
  private static final double COMMON_LOG10_PROBABILITY = -4.5;

  private static final double NATS_PER_EDIT = 6;

  /** Chooses variants for the wanted words. There is a contest for each cutting. */
  List<Variant> choose(List<Cutting> cuttings, List<Contest> contests, Set<String> wanted) {
    List<Contest> trusted = new ArrayList<>();
    List<Contest> all = new ArrayList<>();
    for (int i = 0; i < contests.size(); i++) {
      Contest contest = contests.get(i);
      List<Pronunciation> known = lexicon.apply(contest.word());
      List<Proposal> proposals = wanted.contains(contest.word()) ? contest.proposals() : List.of();
      boolean mayBeEdit = cuttings.get(i).heardAs().filter(this::isCommon).isPresent();
      List<Challenger> priced =
          contest.challengers().stream().map(one -> priced(one, contest.word(), known)).toList();
      all.add(contest.with(proposals, priced));
      trusted.add(
          contest.with(
              proposals.stream().filter(p -> !mayBeEdit && isNear(p.candidate(), known)).toList(),
              priced));
    }
    List<Variant> chosen = new ArrayList<>(new Evidence(trusted).choose(UNCONFIRMED));
    Set<String> done = chosen.stream().map(Variant::word).collect(toSet());
    new Evidence(all)
        .choose(CONFIRMED).stream().filter(v -> !done.contains(v.word())).forEach(chosen::add);
    return chosen;
  }

  /** A candidate pays where it mends its own word. Where it steals, it does so at full strength. */
  private static Challenger priced(Challenger challenger, String word, List<Pronunciation> known) {
    Candidate candidate = challenger.candidate();
    if (!candidate.word().equals(word)) {
      return challenger;
    }
    long edits =
        known.stream().mapToLong(way -> edits(way.phones(), candidate.phones())).min().orElse(0);
    return new Challenger(candidate, challenger.score() - NATS_PER_EDIT * edits);
  }

  /** An added phone counts twice, and four times at an edge, where it is mostly a neighbour's. */
  private static long edits(List<String> known, List<String> phones) {
    Alignment alignment = Alignment.of(known, phones);
    List<Alignment.Step> steps = alignment.steps();
    long atEdges =
        Stream.of(steps.get(0), steps.get(steps.size() - 1))
            .filter(step -> step.kind() == Alignment.Kind.INSERTION)
            .count();
    return 2 * atEdges + alignment.counts().insertions() + alignment.counts().errors();
  }

  private static boolean isNear(Candidate candidate, List<Pronunciation> known) {
    return known.stream()
        .map(Pronunciation::phones)
        .filter(usual -> usual.size() >= LONG_WORD_PHONES)
        .anyMatch(usual -> Passages.distance(usual, candidate.phones()) <= NEAR);
  }

  private boolean isCommon(String word) {
    int id = ngrams.vocabulary().id(word);
    return id != Vocabulary.UNKNOWN && ngrams.arcLog10Probability(id) > COMMON_LOG10_PROBABILITY;
  }
}
