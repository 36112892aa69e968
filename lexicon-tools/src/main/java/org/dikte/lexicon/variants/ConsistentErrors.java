package org.dikte.lexicon.variants;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.dikte.corpora.lexicon.Pronunciation;

/**
 * The rule of Arısoy and Arslan (2004), "Turkish radiology dictation system", sections 3 and 4. The
 * recordings of a word that is often missed are recognised again with a very large lexicon, and an
 * outside word that keeps coming out becomes a variant.
 *
 * @param minMisses how often a word must be missed with the task lexicon
 * @param minRepeats how often one outside word must come out for it
 */
public record ConsistentErrors(int minMisses, int minRepeats) {
  /** The paper's thresholds. */
  public static final ConsistentErrors DEFAULT = new ConsistentErrors(2, 2);

  /**
   * What became of one recording.
   *
   * @param outsider the big lexicon's best word, unless that is a word of the task
   */
  public record Outcome(String word, boolean missed, Optional<Proposal> outsider) {}

  /** The variants, each at full weight. */
  public List<Variant> choose(List<Outcome> outcomes) {
    List<Variant> variants = new ArrayList<>();
    for (List<Outcome> ofWord :
        outcomes.stream()
            .collect(groupingBy(Outcome::word, LinkedHashMap::new, toList()))
            .values()) {
      long misses = ofWord.stream().filter(Outcome::missed).count();
      ofWord.stream()
          .flatMap(outcome -> outcome.outsider.stream())
          .collect(groupingBy(outsider -> outsider, LinkedHashMap::new, counting()))
          .forEach(
              (outsider, repeats) -> {
                if (misses >= minMisses && repeats >= minRepeats) {
                  variants.add(variant(outsider, repeats + " of " + ofWord.size(), misses));
                }
              });
    }
    return List.copyOf(variants);
  }

  private static Variant variant(Proposal outsider, String share, long misses) {
    return new Variant(
        outsider.candidate().word(),
        new Pronunciation(outsider.candidate().phones(), 1),
        outsider.describe() + " in " + share + " recordings; the word was missed in " + misses);
  }
}
