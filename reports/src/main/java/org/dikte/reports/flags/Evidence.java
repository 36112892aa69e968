package org.dikte.reports.flags;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.dikte.reports.flags.words.Vectors;
import org.dikte.reports.flags.words.WordSpace;
import org.dikte.reports.flags.words.WordSpace.Embedding;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.Fluency;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.sounds.Doubts;
import org.dikte.reports.proofreading.sounds.Edit;
import org.dikte.reports.proofreading.sounds.SoundAlikes;
import org.jspecify.annotations.Nullable;

/** All that is known of one manuscript, from which the features of its parts are made. */
final class Evidence {
  /** Each of many sparse features counts for less than one dense one. */
  static final double SPARSE = 0.4;

  /** The gain of a token for which no edit was found. */
  static final double NO_GAIN = -8;

  final TextModel model;
  final Manuscript manuscript;
  final Fluency fluency;
  final List<String> words;
  final List<String> brownClasses = new ArrayList<>();
  private final SoundAlikes soundAlikes;

  // These take most of the time, so they wait until a feature needs them.
  private @Nullable Doubts doubts;
  private double @Nullable [] gains;
  private @Nullable SmallEdits smallEdits;

  /** For each token and for the end, the sum of the vectors of the content words before it. */
  private final Map<Embedding, float[][]> sums = new EnumMap<>(Embedding.class);

  Evidence(SoundAlikes soundAlikes, WordSpace space, Manuscript manuscript) {
    this.model = soundAlikes.model();
    this.manuscript = manuscript;
    this.soundAlikes = soundAlikes;
    fluency = new Fluency(model, manuscript);
    words = manuscript.folded();
    words.forEach(word -> brownClasses.add(Integer.toString(space.brownClass(word))));
    for (Embedding embedding : Embedding.values()) {
      float[][] running = new float[words.size() + 1][];
      running[0] = new float[WordSpace.DIMENSIONS];
      for (int at = 0; at < words.size(); at++) {
        running[at + 1] = running[at].clone();
        if (!model.isFunctionWord(words.get(at))) {
          Vectors.add(1, space.vector(words.get(at), embedding), running[at + 1]);
        }
      }
      sums.put(embedding, running);
    }
  }

  /** An item of a list by token, or a sign for what lies beyond the text. */
  static String at(List<String> items, int token) {
    return token < 0 || token >= items.size() ? "#" : items.get(token);
  }

  Doubts doubts() {
    if (doubts == null) {
      doubts = new Doubts(soundAlikes, manuscript, List.of());
    }
    return doubts;
  }

  SmallEdits smallEdits() {
    if (smallEdits == null) {
      smallEdits = new SmallEdits(this);
    }
    return smallEdits;
  }

  /** The most that an edit of a token gains, by the n-gram and by sound together. */
  double gain(int token) {
    if (gains == null) {
      gains = new double[words.size()];
      Arrays.fill(gains, NO_GAIN);
      for (Edit edit : doubts().edits()) {
        double gain = doubts().gain(edit) + edit.sound();
        for (int at = edit.from(); at < edit.to(); at++) {
          gains[at] = Math.max(gains[at], gain);
        }
      }
    }
    return gains[token];
  }

  /** From 0 for a word that no report has, to about 8. */
  double familiarity(int token) {
    return Math.log1p(model.reportCount(words.get(token)));
  }

  /**
   * Topical coherence: the cosine and the difference between the mean vector of some tokens, and
   * that of the others in a wider range.
   */
  void addCoherence(Embedding embedding, Range own, Range around, String name, Features features) {
    float[] inside = sum(embedding, own);
    float[] outside = sum(embedding, around);
    Vectors.add(-1, inside, outside);
    float[] one = Vectors.direction(inside);
    float[] other = Vectors.direction(outside);
    if (Vectors.dot(one, one) * Vectors.dot(other, other) == 0) {
      features.add(name + " unknown", 1);
      return;
    }
    features.addCurve(name, Vectors.dot(one, other), 0, 1, 4);
    for (int k = 0; k < one.length; k++) {
      features.add(name + " " + k, SPARSE * (one[k] - other[k]));
    }
  }

  /** The tokens from one index up to another. */
  record Range(int from, int to) {}

  private float[] sum(Embedding embedding, Range range) {
    float[][] running = sums.getOrDefault(embedding, new float[0][]);
    float[] sum = running[Math.min(words.size(), range.to)].clone();
    Vectors.add(-1, running[Math.max(0, range.from)], sum);
    return sum;
  }
}
