package org.dikte.reports.proofreading.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MasksTest {
  private static final List<String> SENTENCE =
      List.of("there", "is", "an", "effusion", "with", "atelectasis", "and", "edema");
  private static final Set<String> THREE = Set.of("effusion", "atelectasis", "edema");

  @Property(tries = 30, seed = "1")
  void followsTheThreeCasesOfTheAlgorithm(@ForAll long seed) {
    assertThat(masked(THREE, Strategy.MED_MASK_FILLING, seed)).hasSameElementsAs(THREE);
    assertThat(masked(THREE, Strategy.CM_P, seed)).hasSize(2).isSubsetOf(THREE);
    assertThat(masked(Set.of("edema"), Strategy.CM_P, seed)).hasSize(2).contains("edema");
    assertThat(masked(Set.of(), Strategy.CM_P, seed)).hasSize(2);
    assertThat(masked(THREE, Strategy.MASK_FILLING, seed))
        .isEqualTo(masked(Set.of(), Strategy.MASK_FILLING, seed));
  }

  private static List<String> masked(Set<String> medical, Strategy strategy, long seed) {
    return Masks.of(SENTENCE, medical, strategy, new Random(seed)).stream()
        .mapToObj(SENTENCE::get)
        .toList();
  }
}
