package org.dikte.learning.pronunciation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.variants.Candidate;
import org.dikte.lexicon.variants.PhoneEdits;
import org.dikte.lexicon.variants.Proposal;
import org.dikte.lexicon.variants.Proposal.Source;
import org.dikte.recognizer.PhoneLoop;
import org.dikte.recognizer.WordListSearch;
import org.dikte.recognizer.WordListSearch.Match;
import org.dikte.recognizer.search.Pronunciations;

/** Draws candidates for a word from G2P, the big lexicon, edits of its phones and a phone loop. */
final class Proposer {
  private static final int G2P_GUESSES = 5;
  private static final int OUTSIDE_WORDS = 5;
  private static final int READINGS = 200;
  private static final int EDITS_KEPT = 5;
  private static final int EDITS_IN_A_ROW = 3;

  private final Hmms hmms;
  private final WordListSearch bigLexicon;
  private final PhoneLoop loop;
  private final G2p g2p;
  private final Map<String, List<Pronunciation>> guesses = new ConcurrentHashMap<>();

  Proposer(Hmms hmms, Lexicon bigLexicon, G2p g2p) {
    this.hmms = hmms;
    this.bigLexicon = WordListSearch.of(hmms, bigLexicon);
    this.loop = new PhoneLoop(hmms);
    this.g2p = g2p;
  }

  /** Makes a list in which each string of phones is a word of its own. */
  static WordListSearch listOf(Hmms hmms, Collection<List<String>> strings) {
    Lexicon.Builder list = Lexicon.builder();
    for (List<String> phones : strings) {
      Pronunciation said = new Pronunciation(phones, 1);
      if (Pronunciations.canSay(hmms, said)) {
        list.add(said.text(), said);
      }
    }
    return WordListSearch.of(hmms, list.build());
  }

  /** The big lexicon's best words for an example, best first. */
  List<Match> outsideWords(Example example, AcousticScores scores) {
    return bigLexicon.between(example.neighbours()).rank(scores).stream()
        .limit(OUTSIDE_WORDS)
        .toList();
  }

  static Proposal soundingLike(String word, Match outside) {
    Candidate candidate = new Candidate(word, outside.pronunciation().phones());
    return new Proposal(candidate, Source.BIG_LEXICON, outside.word());
  }

  /** Every source's candidates. Edits start from {@code nearest}, the word's best phones so far. */
  List<Proposal> propose(
      Example example, AcousticScores scores, Match nearest, List<Match> outsideWords) {
    String word = example.word();
    List<Proposal> proposals = new ArrayList<>();
    for (Pronunciation guess : guesses.computeIfAbsent(word, w -> g2p.pronounce(w, G2P_GUESSES))) {
      proposals.add(new Proposal(new Candidate(word, guess.phones()), Source.G2P, ""));
    }
    outsideWords.forEach(outside -> proposals.add(soundingLike(word, outside)));
    for (List<String> phones : edits(example, scores, nearest)) {
      proposals.add(new Proposal(new Candidate(word, phones), Source.EDIT, ""));
    }
    List<String> heard = loop.between(example.neighbours()).hear(scores);
    if (!heard.isEmpty()) {
      proposals.add(new Proposal(new Candidate(word, heard), Source.PHONE_LOOP, ""));
    }
    return proposals.stream().filter(p -> isNew(p.candidate().phones(), example)).toList();
  }

  /**
   * Climbs by single-phone edits while they fit better, and keeps the best few of each step. The
   * first step may also leap to another reading of the spelling.
   */
  private List<List<String>> edits(Example example, AcousticScores scores, Match nearest) {
    List<List<String>> kept = new ArrayList<>();
    Set<List<String>> tried = new LinkedHashSet<>();
    g2p.readings(example.word(), List.of(nearest.pronunciation()), READINGS)
        .forEach(reading -> tried.add(reading.phones()));
    Match from = nearest;
    for (int step = 0; step < EDITS_IN_A_ROW; step++) {
      double toBeat = from.nats();
      tried.addAll(PhoneEdits.of(from.pronunciation().phones(), loop.inventory()));
      List<Match> better =
          listOf(hmms, tried).between(example.neighbours()).rank(scores).stream()
              .filter(edit -> edit.nats() > toBeat)
              .limit(EDITS_KEPT)
              .toList();
      if (better.isEmpty()) {
        break;
      }
      better.forEach(edit -> kept.add(edit.pronunciation().phones()));
      from = better.get(0);
      tried.clear();
    }
    return kept;
  }

  /** Phones that the word has, or that a rival at least as likely has, can mend nothing. */
  private static boolean isNew(List<String> phones, Example example) {
    double prior = example.log10Prior().applyAsDouble(example.word());
    Lexicon contenders = example.contenders();
    return contenders.words().stream()
        .filter(
            word ->
                contenders.pronunciations(word).stream().anyMatch(p -> p.phones().equals(phones)))
        .noneMatch(word -> example.log10Prior().applyAsDouble(word) >= prior);
  }
}
