package org.dikte.recognizer.search;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;

/**
 * One speaker's small n-gram, which is interpolated with the shared ones as they are consulted. It
 * numbers words in its own way, but takes and gives the recognizer's ids. Immutable.
 */
public final class PersonalNgrams {
  /** Changes no probability. */
  public static final PersonalNgrams NONE =
      new PersonalNgrams(
          KneserNey.estimate(Corpus.of(List.of()), 1), 0, word -> Vocabulary.UNKNOWN);

  private final NgramModel model;
  private final double weight;
  private final int[] recognizerIds;
  private final Int2IntMap ownIds = new Int2IntOpenHashMap();

  /**
   * Joins a model to a recognizer's words. A word that the recognizer lacks is never predicted.
   *
   * @param weight its share of each probability: at least 0, and less than 1
   * @param ids gives a word's id in the recognizer, or {@link Vocabulary#UNKNOWN}
   */
  public PersonalNgrams(NgramModel model, double weight, ToIntFunction<String> ids) {
    if (!(weight >= 0 && weight < 1)) {
      throw new IllegalArgumentException("the weight must be at least 0 and below 1: " + weight);
    }
    this.model = model;
    this.weight = weight;
    this.recognizerIds = new int[model.vocabulary().size()];
    ownIds.defaultReturnValue(Vocabulary.UNKNOWN);
    for (int own = 0; own < recognizerIds.length; own++) {
      recognizerIds[own] = ids.applyAsInt(model.vocabulary().word(own));
      ownIds.put(recognizerIds[own], own);
    }
    ownIds.remove(Vocabulary.UNKNOWN);
  }

  /** The same n-grams for a recognizer with more words. */
  public PersonalNgrams over(ToIntFunction<String> ids) {
    return weight == 0 ? this : new PersonalNgrams(model, weight, ids);
  }

  /** The state after a word; {@link NgramModel#EMPTY_STATE} if the speaker never used it. */
  public int nextState(int state, int word) {
    int own = ownIds.get(word);
    return own == Vocabulary.UNKNOWN
        ? NgramModel.EMPTY_STATE
        : NgramModel.nextState(model.step(state, own));
  }

  /**
   * Interpolates a shared model's probability of a word with this one's, in a state of this one.
   */
  public float mix(float sharedLog10Probability, int state, int word) {
    int own = ownIds.get(word);
    if (own == Vocabulary.UNKNOWN) {
      return sharedLog10Probability + log10SharedWeight();
    }
    double personal = Math.pow(10, NgramModel.log10Probability(model.step(state, own)));
    return (float)
        Math.log10(weight * personal + (1 - weight) * Math.pow(10, sharedLog10Probability));
  }

  float log10SharedWeight() {
    return weight == 0 ? 0 : (float) Math.log10(1 - weight);
  }

  boolean has(int word) {
    return ownIds.containsKey(word);
  }

  /** The words that the speaker has used right after this one. */
  int[] followers(int word) {
    int state = nextState(NgramModel.EMPTY_STATE, word);
    return state == NgramModel.EMPTY_STATE
        ? new int[0]
        : IntStream.range(model.firstArc(state), model.endArc(state))
            .map(arc -> recognizerIds[model.arcWord(arc)])
            .filter(id -> id >= Vocabulary.FIRST_WORD)
            .toArray();
  }
}
