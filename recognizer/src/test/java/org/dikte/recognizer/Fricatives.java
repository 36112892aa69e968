package org.dikte.recognizer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.SphinxModel;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;

/** A synthetic sentence that needs its treble, and a task in which only sound tells the words. */
final class Fricatives {
  /** As flite's voice "awb" reads it. */
  static final List<String> SAID =
      List.of(
          "six soft tissue cysts and a stress fracture of the fifth phalanx suggest chronic disease"
              .split(" "));

  static final AcousticModel SOUNDS;
  static final Lexicon LEXICON;

  /** One word in so many of CMUdict is a rival. */
  private static final int RIVAL_SPACING = 100;

  static {
    try {
      SOUNDS = SphinxModel.compile(SphinxModel.englishResource("en-us"));
      Path file = ClassPath.find("/edu/cmu/sphinx/models/en-us/cmudict-en-us.dict").orElseThrow();
      LEXICON =
          LexiconFile.read(TextFile.of(file), Set.copyOf(SOUNDS.hmms().phones()), w -> w)
              .filter(w -> SAID.contains(w) || w.hashCode() % RIVAL_SPACING == 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Fricatives() {}

  /** A model for which the words of the sentence are no likelier than a thousand others. */
  static Model model(AcousticModel sounds) throws IOException {
    List<String> words = List.copyOf(LEXICON.words());
    List<String> backward = words.stream().sorted((a, b) -> b.compareTo(a)).toList();
    NgramModel flat = KneserNey.estimate(Corpus.of(Stream.of(words, backward).toList()), 2);
    return Model.of(ModelParts.compile(LanguagePack.load("en"), sounds, LEXICON, flat, flat));
  }

  static float[] samples(int rate) throws IOException {
    Path file = ClassPath.find("/org/dikte/recognizer/fricatives.flac").orElseThrow();
    try (AudioReader audio = AudioReader.open(file, rate)) {
      float[] samples = new float[0];
      float[] buffer = new float[rate];
      for (int count = audio.read(buffer); count >= 0; count = audio.read(buffer)) {
        samples = Arrays.copyOf(samples, samples.length + count);
        System.arraycopy(buffer, 0, samples, samples.length - count, count);
      }
      return samples;
    }
  }

  /** The word errors of a live session that is asked for its partial result as it goes. */
  static int errors(Model model, float[] samples, int rate) {
    try (Session session = model.newSession(rate, Options.DEFAULT)) {
      Stream.Builder<Segment> segments = Stream.builder();
      for (int at = 0; at < samples.length; at += rate) {
        float[] second = Arrays.copyOfRange(samples, at, Math.min(at + rate, samples.length));
        session.accept(second, second.length).forEach(segments);
        session.partial();
      }
      session.finish().forEach(segments);
      List<String> heard =
          segments.build().flatMap(segment -> segment.words().stream()).map(Word::text).toList();
      return Alignment.of(SAID, heard).counts().errors();
    }
  }
}
