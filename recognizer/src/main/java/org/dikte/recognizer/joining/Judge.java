package org.dikte.recognizer.joining;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.recognizer.search.Grammar;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Pronunciations;
import org.dikte.recognizer.search.Search;
import org.dikte.recognizer.search.SearchOptions;

/** One acoustic model's opinion of given words in parts of a stretch. It serves one thread. */
public final class Judge {
  /** Given words leave few paths, so the beam can be wide enough for a badly fitting one. */
  private static final int WIDENING = 4;

  private final AcousticScores scores;
  private final Phrases phrases = new Phrases();
  private final Search search;
  private final Map<Question, Optional<Lattice>> answers = new HashMap<>();

  private record Question(List<Integer> words, int start, int end) {}

  public Judge(
      Hmms hmms, Pronunciations pronunciations, SearchOptions options, AcousticScores scores) {
    this.scores = scores;
    this.search =
        new Search(hmms, pronunciations, phrases, options.widened(WIDENING).withoutForesight());
  }

  /** Aligns words with the frames from {@code start} up to {@code end}, if they fit there. */
  public Optional<Lattice> align(List<Integer> words, int start, int end) {
    return answers.computeIfAbsent(new Question(words, start, end), this::answer);
  }

  private Optional<Lattice> answer(Question question) {
    int frameCount = Math.min(question.end(), scores.frameCount()) - question.start();
    if (frameCount <= 0) {
      return Optional.empty();
    }
    Part part = new Part(scores, question.start(), frameCount);
    return Optional.of(search.decode(part, phrases.add(question.words())))
        .filter(Lattice::complete);
  }

  private record Part(AcousticScores whole, int start, int frameCount) implements AcousticScores {
    @Override
    public int[] score(int frame, long phones) {
      return whole.score(start + frame, phones);
    }
  }

  /** A grammar that grows by a chain of states for each phrase, so that one search does for all. */
  private static final class Phrases implements Grammar {
    private static final int END = -1;

    /** The word that leaves each state. */
    private final IntArrayList words = new IntArrayList();

    int add(List<Integer> phrase) {
      int start = words.size();
      words.addAll(phrase);
      words.add(END);
      return start;
    }

    @Override
    public void forEachArc(int state, ArcVisitor visitor) {
      if (!isFinal(state)) {
        visitor.visit(words.getInt(state), 0, state + 1);
      }
    }

    @Override
    public float log10Probability(int state, int word) {
      return 0;
    }

    @Override
    public boolean isFinal(int state) {
      return words.getInt(state) == END;
    }
  }
}
