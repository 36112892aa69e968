package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Lattice.Edge;
import org.dikte.recognizer.search.Pronunciations;
import org.dikte.recognizer.search.Search;
import org.dikte.recognizer.search.SearchOptions;
import org.dikte.recognizer.search.SlotGrammar;

/**
 * Forced alignment: finds when each of the given words was said, and how. Pauses and noises may
 * come between them. An aligner may be shared by threads.
 */
public final class Aligner {
  /** Known words leave few paths, so the beam can be wide enough for a badly fitting one. */
  private static final SearchOptions OPTIONS = SearchOptions.DEFAULT.widened(4);

  private final AcousticModel model;
  private final Function<String, List<Pronunciation>> lexicon;

  /** Aligns with a model, and with the ways to say each word. */
  public Aligner(AcousticModel model, Function<String, List<Pronunciation>> lexicon) {
    this.model = model;
    this.lexicon = lexicon;
  }

  /**
   * Gives nothing if the words do not fit into the frames, or if one has no pronunciation.
   *
   * @throws IllegalArgumentException if a phone is not in the model
   */
  public Optional<AlignedSpeech> align(Features features, List<String> words) {
    return align(model.score(features), words);
  }

  /** The same for frames that this model has scored. */
  public Optional<AlignedSpeech> align(AcousticScores scores, List<String> words) {
    Hmms hmms = model.hmms();
    List<List<Pronunciation>> variants = words.stream().map(lexicon).toList();
    if (scores.frameCount() == 0 || variants.stream().anyMatch(List::isEmpty)) {
      return Optional.empty();
    }
    Pronunciations pronunciations = Pronunciations.of(hmms, words.size(), variants::get);
    SlotGrammar grammar = SlotGrammar.sequence(IntStream.range(0, words.size()).toArray());
    Lattice lattice =
        new Search(hmms, pronunciations, grammar, OPTIONS).decode(scores, SlotGrammar.START);
    if (!lattice.complete()) {
      return Optional.empty();
    }
    List<Edge> path = lattice.bestPath();
    List<AlignedSpeech.Word> aligned = new ArrayList<>();
    int[] senones = new int[scores.frameCount()];
    for (int i = 0; i < path.size(); i++) {
      Edge edge = path.get(i);
      int[] phones = pronunciations.phones(edge.pronunciation());
      int right = i + 1 < path.size() ? path.get(i + 1).first() : hmms.silence();
      new StateChain(hmms, phones, edge.left(), right)
          .trace(scores, edge.start(), edge.end(), senones);
      if (!edge.isFiller()) {
        Pronunciation said = variant(variants.get(edge.word()), phones);
        aligned.add(new AlignedSpeech.Word(words.get(edge.word()), said, edge.start(), edge.end()));
      }
    }
    return Optional.of(new AlignedSpeech(List.copyOf(aligned), senones));
  }

  private Pronunciation variant(List<Pronunciation> variants, int[] phones) {
    List<String> names = IntStream.of(phones).mapToObj(model.hmms().phones()::get).toList();
    return variants.stream().filter(v -> v.phones().equals(names)).findFirst().orElseThrow();
  }
}
