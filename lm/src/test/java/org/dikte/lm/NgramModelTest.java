package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NgramModelTest {
  @TempDir Path folder;

  @Test
  void statesAreContextsAndArcsAreNgrams() {
    NgramModel model = Models.train(3, "no edema", "no mass");
    Vocabulary words = model.vocabulary();

    int afterStartNo = model.arcNextState(model.findArc(model.startState(), words.id("no")));

    assertThat(model.contextLength(afterStartNo)).isEqualTo(2);
    assertThat(IntStream.range(model.firstArc(afterStartNo), model.endArc(afterStartNo)))
        .map(arc -> words.word(model.arcWord(arc)))
        .containsExactly("edema", "mass");
    assertThat(model.findArc(afterStartNo, words.id("no"))).isEqualTo(-1);
    assertThat(model.backoffState(afterStartNo)).isEqualTo(model.arcNextState(words.id("no")));
    assertThat(model.backoffState(NgramModel.EMPTY_STATE)).isEqualTo(-1);
  }

  @Test
  void aMappedModelScoresAsTheOneWritten() throws IOException {
    NgramModel model = KneserNey.estimate(Corpus.of(Models.randomSentences(new Random(3))), 4);
    Path file = folder.resolve("model.lm");
    model.write(file);

    Models.assertSameScores(NgramModel.read(file), model);
  }

  @Test
  void aTruncatedFileSaysSo() throws IOException {
    Path file = folder.resolve("model.lm");
    Models.train(2, "no edema").write(file);
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length - 9));

    assertThatThrownBy(() -> NgramModel.read(file)).hasMessageContaining("truncated");
  }

  @Test
  void aVocabularyNumbersDistinctWordsInOrder() {
    // "Aa" and "BB" have the same hash code.
    Vocabulary words = Vocabulary.of(List.of("ışık", "Aa", "</s>", "ışık"));

    assertThat(words.words()).containsExactly("ışık", "Aa");
    assertThat(words.id("ışık")).isEqualTo(Vocabulary.FIRST_WORD);
    assertThat(words.id("</s>")).isEqualTo(Vocabulary.END);
    assertThat(words.id("BB")).isEqualTo(Vocabulary.UNKNOWN);
    assertThat(words.contains("BB")).isFalse();
    assertThat(words.contains("<unk>")).isTrue();
  }
}
