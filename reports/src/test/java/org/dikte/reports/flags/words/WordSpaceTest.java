package org.dikte.reports.flags.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.dikte.reports.flags.words.WordSpace.Embedding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordSpaceTest {
  @TempDir private Path folder;

  @Test
  void wordsOfOneTopicLieTogetherAlsoAfterSaving() throws IOException {
    Random random = new Random(1);
    List<List<String>> texts = new ArrayList<>();
    for (int text = 0; text < 1200; text++) {
      String topic = "topic" + text % 40 + "word";
      texts.add(random.ints(25, 0, 10).mapToObj(word -> topic + word).toList());
    }
    WordSpace.train(texts).write(folder);
    WordSpace space = WordSpace.read(folder);

    for (Embedding kind : Embedding.values()) {
      float[] one = space.vector("topic1word1", kind);
      assertThat(Vectors.dot(one, space.vector("topic1word2", kind)))
          .as(kind.name())
          .isGreaterThan(0.2f + Vectors.dot(one, space.vector("topic2word1", kind)));
      assertThat(space.vector("unseen", kind)).containsOnly(0);
    }
  }

  @Test
  void wordsWithTheSameNeighboursShareAClass() {
    Random random = new Random(1);
    List<int[]> texts = new ArrayList<>();
    for (int text = 0; text < 200; text++) {
      texts.add(new int[] {random.nextInt(2), 2 + random.nextInt(2), 4 + random.nextInt(2)});
    }
    int[] classes = BrownClasses.of(texts, 6, 3);
    assertThat(List.of(classes[0], classes[2], classes[4]))
        .doesNotHaveDuplicates()
        .containsExactly(classes[1], classes[3], classes[5]);
  }
}
