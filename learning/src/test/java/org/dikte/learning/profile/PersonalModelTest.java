package org.dikte.learning.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.junit.jupiter.api.Test;

class PersonalModelTest {
  private static final List<String> WORDS = IntStream.range(0, 500).mapToObj(i -> "w" + i).toList();
  private static final NgramModel SHARED = KneserNey.estimate(Corpus.of(List.of(WORDS)), 1);

  @Test
  void weighsMoreTheMoreASpeakerRepeats() {
    List<List<String>> same = Collections.nCopies(10, WORDS.subList(0, 50));
    List<List<String>> fresh =
        IntStream.range(0, 10).mapToObj(i -> WORDS.subList(50 * i, 50 * i + 50)).toList();

    assertThat(PersonalModel.estimate(same, SHARED).weight()).isEqualTo(0.98f);
    assertThat(PersonalModel.estimate(fresh, SHARED).weight()).isLessThan(0.02f);
  }
}
