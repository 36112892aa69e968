package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.lm.Models.words;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MooreLewisTest {
  private static final List<String> RADIOLOGY = words("the is no lung edema mass clear small");
  private static final List<String> COOKING = words("the is no soup salt oven stir small");

  private final Random random = new Random(1);

  @Test
  void keepsTheSentencesOfTheDomainInTheirOrder() {
    Corpus inDomain = Corpus.of(IntStream.range(0, 100).mapToObj(i -> draw(RADIOLOGY)).toList());
    List<List<String>> pool =
        IntStream.range(0, 200).mapToObj(i -> draw(i % 10 == 0 ? RADIOLOGY : COOKING)).toList();

    Corpus selected = MooreLewis.select(inDomain, Corpus.of(pool), 0.1);

    assertThat(IntStream.range(0, selected.sentenceCount()).mapToObj(selected::sentence))
        .containsExactlyElementsOf(IntStream.range(0, 20).mapToObj(i -> pool.get(10 * i)).toList());
  }

  @Test
  void aPoolOfOneSentenceCanBeSelected() {
    Corpus selected = MooreLewis.select(Models.corpus("a"), Models.corpus("b <unk> c"), 1);

    assertThat(selected.sentence(0)).containsExactly("b", "<unk>", "c");
  }

  private List<String> draw(List<String> words) {
    return random.ints(20, 0, words.size()).mapToObj(words::get).toList();
  }
}
