package org.dikte.learning.profile;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.learning.pronunciation.PronunciationLearner;
import org.dikte.learning.transcripts.SemiLiteralTranscriber;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lexicon.TrainedG2p;
import org.dikte.lm.Subwords;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.search.Pronunciations;
import org.jspecify.annotations.Nullable;

/** A model with the tools that learning needs. They take seconds to read, so each is read late. */
final class Toolkit {
  final ModelFolder folder;
  final ModelParts parts;
  final Origin origin;

  private @Nullable Lexicon lexicon;
  private @Nullable G2p g2p;
  private @Nullable Pronouncer pronouncer;
  private @Nullable SemiLiteralTranscriber transcriber;
  private @Nullable PronunciationLearner learner;
  private @Nullable Pronunciations readings;

  Toolkit(ModelFolder folder) throws IOException {
    this.folder = folder;
    this.parts = folder.readParts();
    this.origin = Origin.of(folder, parts);
  }

  /** Whether the model has a word, whole or as a stem and an ending. */
  boolean listensFor(String word) {
    return units(word).stream().allMatch(parts.firstPass().vocabulary()::contains);
  }

  /** A word as the n-grams have it. */
  List<String> units(String word) {
    return Subwords.inflection(parts.firstPass(), word);
  }

  /** The ways to say each word that the model listens for once it has an overlay. */
  Function<String, List<Pronunciation>> lexiconWith(Overlay overlay) throws IOException {
    Pronouncer shared = pronouncer();
    Lexicon own = overlay.lexicon();
    return word ->
        Stream.concat(
                listensFor(word)
                    ? shared.pronounce(word).pronunciations().stream()
                    : Stream.empty(),
                own.pronunciations(word).stream())
            .toList();
  }

  synchronized Pronouncer pronouncer() throws IOException {
    if (pronouncer == null) {
      pronouncer = new Pronouncer(lexicon(), g2p(), PackLexicon.of(parts.language()));
    }
    return pronouncer;
  }

  synchronized SemiLiteralTranscriber transcriber() throws IOException {
    if (transcriber == null) {
      transcriber = new SemiLiteralTranscriber(parts, pronouncer());
    }
    return transcriber;
  }

  synchronized PronunciationLearner learner() throws IOException {
    if (learner == null) {
      learner = new PronunciationLearner(parts.acoustic().hmms(), lexicon(), g2p());
    }
    return learner;
  }

  /** Nothing for a language that is read by rule. */
  synchronized Optional<Pronunciations> readings() throws IOException {
    if (readings == null && g2p() instanceof TrainedG2p trained) {
      readings = TermReadings.compile(parts, lexicon(), trained);
    }
    return Optional.ofNullable(readings);
  }

  private synchronized Lexicon lexicon() throws IOException {
    if (lexicon == null) {
      lexicon = folder.readLexicon();
    }
    return lexicon;
  }

  private synchronized G2p g2p() throws IOException {
    if (g2p == null) {
      g2p = folder.readG2p();
    }
    return g2p;
  }
}
