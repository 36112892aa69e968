package org.dikte.corpora.lexicon;

import java.util.List;
import java.util.stream.Stream;

/**
 * One way to say a word.
 *
 * @param phones at least one phone
 * @param probability its weight against the word's other pronunciations, above 0 and at most 1. The
 *     weights of a word need not sum to 1: a plain lexicon gives 1 to each.
 */
public record Pronunciation(List<String> phones, double probability) {
  public Pronunciation {
    phones = List.copyOf(phones);
    if (phones.isEmpty() || !(probability > 0 && probability <= 1)) {
      throw new IllegalArgumentException("not a pronunciation: " + phones + ", " + probability);
    }
  }

  /** A pronunciation of full weight, from phones parted by single spaces. */
  public static Pronunciation of(String phones) {
    return new Pronunciation(List.of(phones.split(" ", -1)), 1);
  }

  /** This and then another, as in a compound. */
  public Pronunciation followedBy(Pronunciation next) {
    return new Pronunciation(
        Stream.concat(phones.stream(), next.phones.stream()).toList(),
        Math.max(probability * next.probability, Double.MIN_NORMAL));
  }

  /** The phones, parted by spaces. */
  public String text() {
    return String.join(" ", phones);
  }
}
