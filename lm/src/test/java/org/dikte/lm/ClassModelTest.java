package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dikte.lm.Models.probability;
import static org.dikte.lm.Models.words;

import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ClassModelTest {
  @Property(tries = 40, seed = "1")
  void anExpandedModelSumsToOne(@ForAll long seed) {
    var random = new Random(seed);
    Corpus text = Corpus.of(Models.randomSentences(random));
    var classes = Map.of("a", words("w0 w3 new"), "b", words("other w1 w9 w20"));

    Models.assertSumsToOne(ClassModel.estimate(text, 1 + random.nextInt(4), classes));
  }

  @Test
  void anUnseenValueIsLikelyWhereValuesBelong() {
    Corpus text =
        Models.corpus("measures two millimeters", "measures five millimeters", "no mass is seen");
    var classes = Map.of("digit", words("two five nine"), "unit", words("millimeters centimeters"));

    NgramModel model = ClassModel.estimate(text, 3, classes);

    assertThat(probability(model, "<s> measures nine")).isGreaterThan(0.15);
    assertThat(probability(model, "measures nine centimeters")).isGreaterThan(0.2);
    assertThat(probability(model, "no mass nine")).isLessThan(0.02);
  }

  @Test
  void withoutClassesItIsTheWordModel() {
    Corpus text = Corpus.of(Models.randomSentences(new Random(3)));

    Models.assertSameScores(ClassModel.estimate(text, 4, Map.of()), KneserNey.estimate(text, 4));
  }

  @Test
  void aWordInTwoClassesIsRefused() {
    var classes = Map.of("ordinal", List.of("second"), "unit", List.of("second"));

    assertThatThrownBy(() -> ClassModel.estimate(Models.corpus("a"), 2, classes))
        .hasMessageContaining("\"second\" is listed twice");
  }
}
