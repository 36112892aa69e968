package org.dikte.recognizer;

import java.util.List;
import java.util.stream.IntStream;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Pronunciations;
import org.dikte.recognizer.search.SearchOptions;

/** Hears any string of phones, without a lexicon. Threads may share it. */
public final class PhoneLoop {
  private final Hmms hmms;
  private final List<String> phones;
  private final GapGrammar grammar;
  private final FirstPass searches;

  public PhoneLoop(Hmms hmms) {
    this(hmms, Neighbours.NONE);
  }

  private PhoneLoop(Hmms hmms, Neighbours neighbours) {
    this.hmms = hmms;
    phones =
        IntStream.range(0, hmms.phones().size())
            .filter(phone -> !hmms.isFiller(phone))
            .mapToObj(hmms.phones()::get)
            .toList();
    grammar = new GapGrammar(phones.size(), neighbours, GapGrammar.Filling.LOOP);
    Pronunciations words =
        Pronunciations.of(hmms, phones.size(), id -> List.of(Pronunciation.of(phones.get(id))));
    searches =
        new FirstPass(hmms, grammar.withNeighbours(hmms, words), grammar, SearchOptions.DEFAULT);
  }

  /** The loop for a word in running speech. */
  public PhoneLoop between(Neighbours neighbours) {
    return neighbours.equals(grammar.neighbours()) ? this : new PhoneLoop(hmms, neighbours);
  }

  /** The phones of speech, which are all that the loop hears. */
  public List<String> inventory() {
    return phones;
  }

  /** The likeliest phones, without pauses and noises. */
  public List<String> hear(AcousticScores scores) {
    return searches.decode(scores, grammar.start()).bestPath().stream()
        .map(Lattice.Edge::word)
        .filter(word -> word >= 0 && word < phones.size())
        .map(phones::get)
        .toList();
  }

  /** How far the likeliest phones are ahead of another score, for each frame that they take. */
  double leadPerFrame(AcousticScores scores, double otherNats) {
    Lattice lattice = searches.decode(scores, grammar.start());
    int frames =
        lattice.bestPath().stream()
            .filter(edge -> !edge.isFiller())
            .mapToInt(edge -> edge.end() - edge.start())
            .sum();
    double nats = lattice.score() / (double) AcousticScores.UNITS_PER_NAT;
    return (nats - otherNats) / Math.max(1, frames);
  }
}
