package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import edu.cmu.sphinx.linguist.WordSequence;
import edu.cmu.sphinx.linguist.dictionary.Dictionary;
import edu.cmu.sphinx.linguist.dictionary.Word;
import edu.cmu.sphinx.linguist.language.ngram.trie.NgramTrieModel;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GeneralEnglishTest {
  @Test
  void givesTheProbabilitiesThatSphinx4Does() throws IOException {
    NgramModel model = GeneralEnglish.load();
    NgramTrieModel sphinx = sphinxModel();
    var random = new Random(1);

    assertThat(model.order()).isEqualTo(3);
    assertThat(model.arcCount()).isGreaterThan(3_700_000);
    List<String> ngram = List.of("<s>", "the", "patient");
    for (int i = 0; i < 3000; i++) {
      var words = new WordSequence(ngram.stream().map(GeneralEnglishTest::word).toList());
      assertThat(Math.log10(Models.probability(model, ngram)))
          .as("%s", ngram)
          .isCloseTo(sphinx.getProbability(words) * Math.log10(1.0001), within(1e-4));
      ngram = List.of(ngram.get(1), ngram.get(2), nextWord(model, ngram, random));
    }
  }

  /** A word that is scored by a trigram, by a bigram or by a unigram. */
  private static String nextWord(NgramModel model, List<String> history, Random random) {
    int state = NgramModel.EMPTY_STATE;
    for (String word : history) {
      state = NgramModel.nextState(model.step(state, model.vocabulary().id(word)));
    }
    while (state > 0 && (random.nextInt(4) == 0 || model.firstArc(state) == model.endArc(state))) {
      state = model.backoffState(state);
    }
    int word = model.arcWord(random.nextInt(model.firstArc(state), model.endArc(state)));
    return word < Vocabulary.FIRST_WORD ? "of" : model.vocabulary().word(word);
  }

  private static NgramTrieModel sphinxModel() throws IOException {
    var anyWord =
        (Dictionary)
            Proxy.newProxyInstance(
                Dictionary.class.getClassLoader(),
                new Class<?>[] {Dictionary.class},
                (proxy, method, arguments) -> word((String) arguments[0]));
    var location = GeneralEnglish.class.getResource(GeneralEnglish.RESOURCE);
    var sphinx = new NgramTrieModel("", location, null, 10, false, 3, anyWord, false, 1, 1, 1);
    sphinx.allocate();
    return sphinx;
  }

  private static Word word(String spelling) {
    return new Word(spelling, null, false);
  }
}
