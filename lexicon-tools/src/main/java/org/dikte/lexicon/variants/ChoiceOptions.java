package org.dikte.lexicon.variants;

/**
 * How strict the choice of variants is.
 *
 * @param softness in nats. An example that is won by this much still counts as 27% of an error, and
 *     one that is lost by this much as 73%.
 * @param minGain the smoothed errors that a variant must save
 * @param unconfirmed whether the examples that proposed a variant count toward that too. It lets a
 *     word be learned from one recording, which suits a single speaker with steady habits.
 * @param maxPerWord how many variants a word may get
 */
public record ChoiceOptions(double softness, double minGain, boolean unconfirmed, int maxPerWord) {
  public static final ChoiceOptions DEFAULT = new ChoiceOptions(15, 0.02, false, 30);

  public ChoiceOptions {
    if (!(softness > 0 && minGain > 0 && maxPerWord > 0)) {
      throw new IllegalArgumentException("softness, gain and variants per word must be above 0");
    }
  }
}
