package org.dikte.recognizer;

import java.lang.ref.SoftReference;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.recognizer.search.Grammar;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Pronunciations;
import org.dikte.recognizer.search.Search;
import org.dikte.recognizer.search.SearchOptions;

/** Lends searches to threads, so that the network one has built serves the next recording too. */
final class FirstPass {
  private static final int MAX_IDLE = Runtime.getRuntime().availableProcessors();

  private final Hmms hmms;
  private final Pronunciations pronunciations;
  private final Grammar grammar;
  private final SearchOptions options;

  /** Held softly, since a server keeps a model for every speaker who ever dictated. */
  private final Queue<SoftReference<Search>> idle = new ConcurrentLinkedQueue<>();

  FirstPass(Hmms hmms, Pronunciations pronunciations, Grammar grammar, SearchOptions options) {
    this.hmms = hmms;
    this.pronunciations = pronunciations;
    this.grammar = grammar;
    this.options = options;
  }

  Lattice decode(AcousticScores scores, int state) {
    Search search = borrow();
    Lattice lattice = search.decode(scores, state);
    giveBack(search);
    return lattice;
  }

  Search borrow() {
    SoftReference<Search> kept = idle.poll();
    Search search = kept == null ? null : kept.get();
    return search == null ? new Search(hmms, pronunciations, grammar, options) : search;
  }

  void giveBack(Search search) {
    if (idle.size() < MAX_IDLE) {
      idle.add(new SoftReference<>(search));
    }
  }
}
