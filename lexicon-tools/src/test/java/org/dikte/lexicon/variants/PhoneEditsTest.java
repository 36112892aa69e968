package org.dikte.lexicon.variants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PhoneEditsTest {
  @Test
  void givesEachNeighbourOnce() {
    assertThat(PhoneEdits.of(List.of("a", "b"), List.of("a", "b")))
        .map(phones -> String.join("", phones))
        .containsExactlyInAnyOrder("a", "b", "aa", "bb", "aab", "bab", "abb", "aba");
  }

  @Test
  void neverDeletesTheOnlyPhone() {
    assertThat(PhoneEdits.of(List.of("a"), List.of("a"))).containsExactly(List.of("a", "a"));
  }
}
