package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Small corpora and models for tests, and plain ways to query them. */
public final class Models {
  private Models() {}

  public static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" "));
  }

  public static Corpus corpus(String... sentences) {
    return Corpus.of(Arrays.stream(sentences).map(Models::words).toList());
  }

  public static NgramModel train(int order, String... sentences) {
    return KneserNey.estimate(corpus(sentences), order);
  }

  /** Sentences over the skewed words w0, w1 and so on, with some gaps. */
  public static List<List<String>> randomSentences(Random random) {
    int vocabularySize = 1 + random.nextInt(25);
    List<List<String>> sentences = new ArrayList<>();
    for (int count = 1 + random.nextInt(random.nextBoolean() ? 4 : 120); count > 0; count--) {
      List<String> sentence = new ArrayList<>();
      for (int length = 1 + random.nextInt(9); length > 0; length--) {
        int word = random.nextInt(1 + random.nextInt(vocabularySize));
        sentence.add(random.nextInt(25) == 0 ? Corpus.GAP : "w" + word);
      }
      sentences.add(sentence);
    }
    return sentences;
  }

  public static NgramModel randomModel(Random random) {
    return KneserNey.estimate(Corpus.of(randomSentences(random)), 1 + random.nextInt(5));
  }

  /** The probability of the last word after the others. */
  public static double probability(NgramModel model, List<String> ngram) {
    long step = NgramModel.EMPTY_STATE;
    for (String word : ngram) {
      step = model.step(NgramModel.nextState(step), model.vocabulary().id(word));
    }
    return Math.pow(10, NgramModel.log10Probability(step));
  }

  public static double probability(NgramModel model, String ngram) {
    return probability(model, words(ngram));
  }

  /** A compiled file as the first releases wrote it, so that a change gets past the checksum. */
  public static byte[] withoutChecksum(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    return Arrays.copyOf(bytes, bytes.length - 2 * Integer.BYTES);
  }

  public static void assertSumsToOne(NgramModel model) {
    for (int state = 0; state < model.stateCount(); state++) {
      double sum = 0;
      for (int word = 0; word < model.vocabulary().size(); word++) {
        sum += Math.pow(10, NgramModel.log10Probability(model.step(state, word)));
      }
      assertThat(sum).as("state %d", state).isCloseTo(1, within(1e-4));
    }
  }

  /** Checks that two models score random sentences alike. */
  public static void assertSameScores(NgramModel actual, NgramModel expected) {
    for (List<String> sentence : randomSentences(new Random(1))) {
      List<String> history = new ArrayList<>(List.of("<s>"));
      for (String word : sentence) {
        history.add(word);
        assertThat(probability(actual, history) / probability(expected, history))
            .as("%s", history)
            .isCloseTo(1, within(1e-4));
      }
    }
  }
}
