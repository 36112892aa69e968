package org.dikte.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.scoring.ErrorCounts;
import org.junit.jupiter.api.Test;

class G2pEvaluationTest {
  @Test
  void anyListedPronunciationCountsAndNoGuessIsWrong() {
    Lexicon reference =
        Lexicon.builder()
            .add("read", List.of(Pronunciation.of("R IY D"), Pronunciation.of("R EH D")))
            .add("rib", Pronunciation.of("R IH B"))
            .add("ear", Pronunciation.of("IY R"))
            .build();
    Map<String, List<Pronunciation>> guesses =
        Map.of(
            "read", List.of(Pronunciation.of("R EH D")),
            "rib", List.of(Pronunciation.of("R AY B"), Pronunciation.of("R IH B")),
            "ear", List.of());

    assertThat(G2pEvaluation.of(reference, guesses::get))
        .isEqualTo(new G2pEvaluation(3, 2, 1, new ErrorCounts(5, 1, 2, 0)));
  }

  @Test
  void theSeedPicksTheTenth() {
    Lexicon tenth = G2pEvaluation.heldOutTenth(ToyLanguage.LEXICON, 1);

    assertThat(tenth.words()).hasSize(60);
    assertThat(tenth)
        .isEqualTo(G2pEvaluation.heldOutTenth(ToyLanguage.LEXICON, 1))
        .isNotEqualTo(G2pEvaluation.heldOutTenth(ToyLanguage.LEXICON, 2));
  }
}
