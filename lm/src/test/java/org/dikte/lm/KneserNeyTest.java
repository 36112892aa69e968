package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.lm.Models.assertSumsToOne;
import static org.dikte.lm.Models.probability;
import static org.dikte.lm.Models.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class KneserNeyTest {
  @Property(tries = 60, seed = "1")
  void agreesWithThePlainFormulas(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int order) {
    var random = new Random(seed);
    List<List<String>> sentences = Models.randomSentences(random);
    NgramModel model = KneserNey.estimate(Corpus.of(sentences), order);
    var plain = new PlainKneserNey(sentences, model.order(), model.vocabulary().size());

    assertSumsToOne(model);
    for (List<String> sentence : List.of(sentences.get(0), Models.randomSentences(random).get(0))) {
      List<String> history = new ArrayList<>(List.of("<s>"));
      for (String word : sentence) {
        history.add(word);
        assertThat(probability(model, history) / plain.probability(history))
            .isCloseTo(1, within(1e-5));
      }
    }
  }

  @Test
  void scoresCanBeCheckedOnPaper() {
    NgramModel model = Models.train(2, "a b", "a");

    // a and b follow one word each and </s> two. Half of the four counts is spread over four words.
    assertThat(probability(model, "b")).isCloseTo(0.5 / 4 + 0.5 / 4, within(1e-6));
    assertThat(probability(model, "<unk>")).isCloseTo(0.5 / 4, within(1e-6));
    assertThat(probability(model, "a b")).isCloseTo(0.5 / 2 + 0.5 * 0.25, within(1e-6));
    assertThat(probability(model, "a a")).isCloseTo(0.5 * 0.25, within(1e-6));
  }

  @Test
  void oneSentenceAHundredTimesGivesAValidModel() {
    NgramModel model =
        KneserNey.estimate(Corpus.of(Collections.nCopies(100, words("lungs are clear"))), 3);

    assertSumsToOne(model);
    assertThat(probability(model, "<s> lungs are")).isGreaterThan(0.98);
    assertThat(probability(model, "<s> clear")).isGreaterThan(1e-4);
  }

  @Test
  void noTextGivesTheUniformModel() {
    NgramModel model = KneserNey.estimate(Corpus.of(List.of(), Vocabulary.of(words("a b"))), 3);

    assertThat(model.order()).isEqualTo(1);
    assertThat(probability(model, "a b")).isCloseTo(0.25, within(1e-6));
  }

  @Test
  void aFixedVocabularyHasAllItsWordsAndNoNgramAcrossOthers() {
    Vocabulary vocabulary = Vocabulary.of(words("a b unseen"));
    NgramModel model = KneserNey.estimate(Corpus.of(List.of(words("a rare b")), vocabulary), 3);

    assertSumsToOne(model);
    assertThat(model.ngramCount(2)).as("<s> a, and b </s>").isEqualTo(2);
    assertThat(probability(model, "<unk>")).isEqualTo(probability(model, "unseen")).isPositive();
  }

  @Test
  void anOpenFragmentNeitherStartsNorEndsASentence() {
    Corpus corpus = new Corpus.Builder().addFragment(words("a b"), false, false).build();
    NgramModel model = KneserNey.estimate(corpus, 3);

    assertSumsToOne(model);
    assertThat(model.ngramCount(2)).isEqualTo(1);
    assertThat(model.startState()).isEqualTo(NgramModel.EMPTY_STATE);
  }
}
