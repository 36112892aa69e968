package org.dikte.recognizer;

import static org.dikte.acoustic.features.FeatureSettings.FRAME_MILLIS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Search;

/**
 * Recognises one stretch of speech for a caller with a front end of its own. Times count from the
 * first frame. It belongs to one thread at a time, and is of no use once it is closed.
 */
public final class Utterance implements AutoCloseable {
  private final Model model;
  private final AcousticScores scores;
  private final Search search;
  private boolean closed;

  /** Starts on features that may still grow. They must be of the kind that the model scores. */
  public Utterance(Model model, Features features) {
    this.model = model;
    this.scores = model.acoustic().score(features);
    this.search = model.firstPass().borrow();
    search.start(model.stateAfter(Vocabulary.START));
  }

  /** Searches the frames that have arrived. */
  public void advance() {
    if (closed) {
      throw new IllegalStateException("the utterance has ended; start a new one");
    }
    search.advance(scores);
  }

  /** The words so far. They may yet change, and their confidence is not known: it is given as 1. */
  public List<Word> partial() {
    advance();
    List<Word> words = new ArrayList<>();
    for (Lattice.Edge edge : search.partial()) {
      if (!edge.isFiller()) {
        long start = (long) edge.start() * FRAME_MILLIS;
        long end = (long) edge.end() * FRAME_MILLIS;
        words.add(
            new Word(model.words().text(edge.word()), start, end, 1, List.of(), Optional.empty()));
      }
    }
    return words;
  }

  /** Ends the utterance, and gives its words after rescoring. */
  public List<Word> finish() {
    advance();
    Lattice lattice = search.finish(scores);
    close();
    return new SecondPass(model, Options.DEFAULT)
        .rescore(Hearing.of(model, lattice), 0, model.words())
        .map(Segment::words)
        .orElse(List.of());
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      model.firstPass().giveBack(search);
    }
  }
}
