package org.dikte.learning.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.lm.Corpus;
import org.dikte.lm.Interpolation;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;

/**
 * A speaker's own trigram.
 *
 * @param weight its share when it is interpolated with the shared model
 */
record PersonalModel(NgramModel ngrams, float weight) {
  private static final String KIND = "dikte-personal-lm";
  private static final int VERSION = 1;
  private static final int ORDER = 3;
  private static final int FOLDS = 5;

  /** A single text cannot show how much its speaker repeats. */
  private static final float UNTESTED_WEIGHT = 0.05f;

  /** Whatever the speaker has said so far, anything else must stay possible. */
  private static final double MAX_WEIGHT = 0.98;

  /** The weight is the one that best predicts each fifth of the texts from the others. */
  static PersonalModel estimate(List<List<String>> texts, NgramModel shared) {
    Corpus corpus = Corpus.of(texts);
    int folds = Math.min(FOLDS, corpus.sentenceCount());
    double weight =
        folds < 2
            ? UNTESTED_WEIGHT
            : IntStream.range(0, folds)
                .mapToDouble(fold -> weightFor(texts, text -> text % folds == fold, shared))
                .average()
                .orElseThrow();
    // One batch of texts is more alike than the dictations to come, so the fitted weight is too
    // high. Squaring lowers it, except for a speaker who only ever says the same few things.
    return new PersonalModel(
        KneserNey.estimate(corpus, ORDER), (float) Math.min(MAX_WEIGHT, weight * weight));
  }

  private static double weightFor(
      List<List<String>> texts, IntPredicate isHeldOut, NgramModel shared) {
    Corpus.Builder rest = new Corpus.Builder();
    Corpus.Builder heldOut = new Corpus.Builder();
    for (int i = 0; i < texts.size(); i++) {
      if (isHeldOut.test(i)) {
        heldOut.addFragment(texts.get(i), true, false); // The recognizer never scores the end.
      } else {
        rest.add(texts.get(i));
      }
    }
    NgramModel personal = KneserNey.estimate(rest.build(), ORDER);
    return Interpolation.weights(List.of(personal, shared), heldOut.build())[0];
  }

  static PersonalModel read(Path file) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    NgramModel ngrams = NgramModel.read(in);
    float weight = Float.intBitsToFloat(in.readInt());
    in.require(weight >= 0 && weight < 1);
    return new PersonalModel(ngrams, weight);
  }

  void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      ngrams.write(out);
      out.writeInt(Float.floatToIntBits(weight));
    }
  }
}
