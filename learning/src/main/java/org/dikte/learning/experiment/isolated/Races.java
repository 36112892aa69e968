package org.dikte.learning.experiment.isolated;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.adaptation.Discrimination.Race;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.CachedScores;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.recognizer.Aligner;
import org.dikte.recognizer.WordListSearch;
import org.dikte.recognizer.WordListSearch.Match;

/** Aligns a recording with its word and with the nearest others, for discriminative training. */
final class Races {
  private static final int RIVALS = 3;

  private final AcousticModel model;
  private final WordListSearch words;
  private final Aligner aligner;

  Races(AcousticModel model, Lexicon task) {
    this.model = model;
    this.words = WordListSearch.of(model.hmms(), task);
    this.aligner = new Aligner(model, task::pronunciations);
  }

  /** Nothing if the word does not fit the recording at all. */
  Optional<Race> of(String word, Features features) {
    AcousticScores scores = new CachedScores(model.score(features), model.hmms().phones().size());
    Stream<int[]> rivals =
        words.rank(scores).stream()
            .map(Match::word)
            .filter(other -> !other.equals(word))
            .distinct()
            .limit(RIVALS)
            .flatMap(rival -> path(rival, scores).stream());
    return path(word, scores)
        .map(own -> new Race(features, Stream.concat(Stream.of(own), rivals).toList()));
  }

  private Optional<int[]> path(String word, AcousticScores scores) {
    return aligner.align(scores, List.of(word)).map(aligned -> aligned.senones());
  }
}
