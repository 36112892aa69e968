package org.dikte.lexicon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.lexicon.ToyLanguage.G2P;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.dikte.corpora.lexicon.Pronunciation;
import org.junit.jupiter.api.Test;

class ReadingsTest {
  @Test
  void aWordThatDefiesItsSpellingIsReadByTheRules() {
    List<Pronunciation> readings =
        G2P.readings("tacita", List.of(Pronunciation.of("T A K I T A")), 5);

    assertThat(readings.get(0).text()).isEqualTo("T A S I T A");
  }

  @Test
  void phonesThatNoLettersMakeGiveNoReadings() {
    assertThat(G2P.readings("taco", List.of(Pronunciation.of("B I B I B I")), 5)).isEmpty();
    assertThat(G2P.readings("taλa", List.of(Pronunciation.of("T A A")), 5)).isEmpty();
    assertThat(G2P.readings("taco", List.of(), 5)).isEmpty();
  }

  @Property(seed = "5", tries = 50)
  void readingsAreFewDistinctAndNew(@ForAll long seed, @ForAll @IntRange(min = 2, max = 30) int n) {
    String word = "qa" + ToyLanguage.lexicon(1, seed).words().iterator().next();
    Pronunciation usual = ToyLanguage.say(word.replace('q', 'k'));

    List<Pronunciation> readings = G2P.readings(word, List.of(usual), n);

    assertThat(readings)
        .hasSizeBetween(1, n)
        .extracting(Pronunciation::phones)
        .doesNotHaveDuplicates()
        .doesNotContain(usual.phones());
    assertThat(readings.stream().mapToDouble(Pronunciation::probability).sum()).isLessThan(1);
  }
}
