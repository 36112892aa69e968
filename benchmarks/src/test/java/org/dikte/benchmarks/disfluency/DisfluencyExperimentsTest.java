package org.dikte.benchmarks.disfluency;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lm.Corpus;
import org.dikte.lm.FilledPauses;
import org.junit.jupiter.api.Test;

class DisfluencyExperimentsTest {
  private static final Set<String> PAUSES = Set.of("um", "uh");

  @Test
  void countsWhatBecameOfFilledPauses() {
    LiteralScore score = new LiteralScore(PAUSES);

    score.add(words("um the left um is a bit sore"), words("uh the left thumb is uh bit <unk>"));

    assertThat(score.describe())
        .containsExactly(
            "word errors: 37.5% of 8 words; 50.0% without filled pauses",
            "gaps among the words given: 12.5% (1 of 8)",
            "wrong among the words kept: 28.6% (2 of 7)",
            "filled pauses, precision: 50.0% (1 of 2)",
            "filled pauses, recall: 50.0% (1 of 2)",
            "filled pauses that became a word: 50.0% (1 of 2), \"thumb\" 1",
            "words lost to a filled pause: 16.7% (1 of 6), \"a\" 1");
  }

  @Test
  void cleansTurnsAsATypistWould() throws IOException {
    Report visit =
        new Report(
            "1", "", "<UNIN/>\nUm, it's my, uh, it's my <UNSURE>knee</UNSURE> <UNIN/> again.");

    List<List<String>> turns = Consultations.turns(List.of(visit), LanguagePack.load("en"));

    assertThat(turns).containsExactly(words("um it's my uh it's my knee <unk> again"));
    assertThat(Consultations.cleaned(turns, PAUSES))
        .containsExactly(words("it's my knee <unk> again"));
  }

  @Test
  void everyRowHasTheSameVocabularyAndLiteralTextHelps() {
    List<List<String>> finished = Collections.nCopies(20, words("the lungs are clear"));
    List<List<String>> literal = Collections.nCopies(4, words("the lungs are um clear thank you"));
    FilledPauses pauses = FilledPauses.learn(Corpus.of(literal), PAUSES);

    TableThree table =
        new TableThree(new Texts(finished, finished, literal, literal, literal, literal, pauses));

    for (int row = 1; row <= 15; row++) {
      assertThat(table.row(row).model().vocabulary().words()).isEqualTo(table.vocabulary().words());
    }
    assertThat(table.row(1).ours().value()).isLessThan(table.row(12).ours().value());
    assertThat(table.row(12).ours().value()).isLessThan(table.row(15).ours().value());
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
