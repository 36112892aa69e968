package org.dikte.recognizer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.CachedScores;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.recognizer.WordListSearch.Match;

/**
 * Recognises one word of a closed list. It is immutable, and threads may share it.
 *
 * <pre>{@code
 * Lexicon sides = folder.readLexicon().filter(Set.of("left", "right", "both")::contains);
 * Optional<String> side = WordListRecognizer.of(folder.readAcoustic(), sides).recognise(audio);
 * }</pre>
 *
 * <p>Speech that is not on the list is rejected: a free string of phones then fits it much better
 * than any word does.
 */
public final class WordListRecognizer {
  /** In nats for each frame of speech. */
  public static final double DEFAULT_TOLERANCE = 1;

  private final AcousticModel model;
  private final WordListSearch words;
  private final PhoneLoop loop;
  private final double tolerance;

  private WordListRecognizer(AcousticModel model, WordListSearch words, double tolerance) {
    this.model = model;
    this.words = words;
    this.loop = new PhoneLoop(model.hmms());
    this.tolerance = tolerance;
  }

  /**
   * Listens for the words of a lexicon, all equally likely.
   *
   * @throws IllegalArgumentException if a phone is not in the model
   */
  public static WordListRecognizer of(AcousticModel model, Lexicon words) {
    return new WordListRecognizer(model, WordListSearch.of(model.hmms(), words), DEFAULT_TOLERANCE);
  }

  /** Sets how far a word may be behind the free phones. With infinity, no speech is rejected. */
  public WordListRecognizer withTolerance(double natsPerFrame) {
    return new WordListRecognizer(model, words, natsPerFrame);
  }

  /** The word in a short audio file; nothing for silence, or for speech that is not on the list. */
  public Optional<String> recognise(Path audio) throws IOException {
    ShortRecording recording = ShortRecording.read(audio, model.settings());
    if (!recording.holdsSpeech()) {
      return Optional.empty();
    }
    AcousticScores scores =
        new CachedScores(model.score(recording.features()), model.hmms().phones().size());
    return words
        .best(scores)
        .filter(best -> loop.leadPerFrame(scores, best.nats()) <= tolerance)
        .map(Match::word);
  }
}
