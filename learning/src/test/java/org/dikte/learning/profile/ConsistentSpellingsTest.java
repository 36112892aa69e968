package org.dikte.learning.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.dikte.lexicon.variants.VariantFile;
import org.dikte.recognizer.Speller.Heard;
import org.junit.jupiter.api.Test;

class ConsistentSpellingsTest {
  private static final Set<String> WORDS =
      Set.of("left", "lift", "hilar", "high", "ilium", "ileum", "the");

  @Test
  void aSpellingMustRecurAndBelongToOneWordAlone() {
    String heard =
        "hilar>high|ler hilar>high|ler hilar>hiler hilar>hilar"
            + " left>lift left>lift the>thu the>thu"
            + " ilium>illium ilium>illium ileum>illium ileum>illium";
    List<Heard> pairs =
        List.of(heard.split(" ")).stream()
            .map(pair -> new Heard(pair.split(">")[0], pair.split(">")[1]))
            .toList();

    assertThat(ConsistentSpellings.among(pairs, WORDS::contains))
        .map(VariantFile::line)
        .containsExactly("hilar\t0.5\th i g h | l e r\t# written so 2 of 4 times");
  }
}
