package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Pronunciations;
import org.dikte.recognizer.search.Search;
import org.dikte.recognizer.search.SearchOptions;

/**
 * Scores every pronunciation of a list of equally likely words on one spoken word, in one search.
 * Threads may share it.
 */
public final class WordListSearch {
  /** A list up to this long is searched so widely that next to nothing is pruned. */
  private static final int SHORT_LIST = 1000;

  private static final SearchOptions FOR_SHORT_LIST = beams(250, 6000);
  private static final SearchOptions FOR_LONG_LIST = beams(150, 4000);

  private final Hmms hmms;
  private final List<Match> entries;
  private final Pronunciations pronunciations;
  private final GapGrammar grammar;
  private final FirstPass searches;
  private final FirstPass searchesForBest;

  /**
   * One way to say a word, and how well it fits.
   *
   * @param nats the log likelihood of the best path, with the pronunciation's weight. Scores of the
   *     same frames and neighbours are comparable, whatever the list.
   */
  public record Match(String word, Pronunciation pronunciation, double nats) {}

  private WordListSearch(
      Hmms hmms, List<Match> entries, Pronunciations pronunciations, Neighbours neighbours) {
    this.hmms = hmms;
    this.entries = entries;
    this.pronunciations = pronunciations;
    grammar = new GapGrammar(entries.size(), neighbours, GapGrammar.Filling.EACH);
    SearchOptions options = entries.size() > SHORT_LIST ? FOR_LONG_LIST : FOR_SHORT_LIST;
    Pronunciations all = grammar.withNeighbours(hmms, pronunciations);
    searches = new FirstPass(hmms, all, grammar, options);
    GapGrammar merging = new GapGrammar(entries.size(), neighbours, GapGrammar.Filling.ONE);
    searchesForBest = new FirstPass(hmms, all, merging, options);
  }

  /**
   * Compiles a list of any length.
   *
   * @throws IllegalArgumentException if a phone is not in the acoustic model
   */
  public static WordListSearch of(Hmms hmms, Lexicon words) {
    List<Match> entries = new ArrayList<>();
    for (String word : words.words()) {
      words.pronunciations(word).forEach(said -> entries.add(new Match(word, said, 0)));
    }
    Pronunciations compiled =
        Pronunciations.of(hmms, entries.size(), id -> List.of(entries.get(id).pronunciation));
    return new WordListSearch(hmms, entries, compiled, Neighbours.NONE);
  }

  /** The same list, for a word in running speech. */
  public WordListSearch between(Neighbours neighbours) {
    return neighbours.equals(grammar.neighbours())
        ? this
        : new WordListSearch(hmms, entries, pronunciations, neighbours);
  }

  /** The first of {@link #rank}, found with less work. */
  public Optional<Match> best(AcousticScores scores) {
    Lattice lattice = searchesForBest.decode(scores, grammar.start());
    return lattice.bestPath().stream()
        .filter(edge -> lattice.complete() && !edge.isFiller() && edge.word() < entries.size())
        .map(edge -> match(edge.word(), lattice.score()))
        .findFirst();
  }

  /** The pronunciations that stay in the beam, best first. Too few frames leave none. */
  public List<Match> rank(AcousticScores scores) {
    List<Match> matches = new ArrayList<>();
    Search search = searches.borrow();
    search
        .scoreFinalStates(scores, grammar.start())
        .forEach((state, score) -> matches.add(match(GapGrammar.wordBefore(state), score)));
    searches.giveBack(search);
    matches.sort(Comparator.comparingDouble(match -> -match.nats));
    return matches;
  }

  private Match match(int entry, long score) {
    Match said = entries.get(entry);
    return new Match(said.word, said.pronunciation, score / (double) AcousticScores.UNITS_PER_NAT);
  }

  /** A word that has ended must survive the silence after it, so its beam is as wide as any. */
  private static SearchOptions beams(double nats, int maxHmms) {
    SearchOptions usual = SearchOptions.DEFAULT;
    return new SearchOptions(
        usual.languageWeight(),
        usual.wordPenalty(),
        usual.silencePenalty(),
        usual.noisePenalty(),
        nats,
        nats,
        maxHmms,
        0,
        usual.foresight());
  }
}
