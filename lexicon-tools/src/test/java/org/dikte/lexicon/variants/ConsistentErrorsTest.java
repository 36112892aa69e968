package org.dikte.lexicon.variants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.variants.ConsistentErrors.Outcome;
import org.junit.jupiter.api.Test;

class ConsistentErrorsTest {
  private static final List<Outcome> OUTCOMES =
      List.of(
          heard("loj", true, "borç"),
          heard("loj", false, "borç"),
          heard("loj", true, "yoliş"),
          new Outcome("loj", false, Optional.empty()),
          heard("kist", true, "test"),
          heard("kist", false, "test"));

  @Test
  void needsTwoMissesAndTheSameOutsideWordTwice() {
    assertThat(ConsistentErrors.DEFAULT.choose(OUTCOMES))
        .containsExactly(
            new Variant(
                "loj",
                Pronunciation.of("b o r ç"),
                "sounds like \"borç\" in 2 of 4 recordings; the word was missed in 2"));
  }

  @Test
  void takesOtherThresholds() {
    assertThat(new ConsistentErrors(1, 2).choose(OUTCOMES))
        .extracting(Variant::word)
        .containsExactly("loj", "kist");
    assertThat(new ConsistentErrors(2, 1).choose(OUTCOMES))
        .extracting(Variant::word)
        .containsExactly("loj", "loj");
  }

  private static Outcome heard(String word, boolean missed, String outsider) {
    Candidate spelled =
        new Candidate(word, outsider.chars().mapToObj(Character::toString).toList());
    return new Outcome(
        word, missed, Optional.of(new Proposal(spelled, Proposal.Source.BIG_LEXICON, outsider)));
  }
}
