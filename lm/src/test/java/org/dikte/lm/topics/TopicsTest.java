package org.dikte.lm.topics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.lm.Models.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dikte.lm.Corpus;
import org.dikte.lm.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TopicsTest {
  private static final List<String> CHEST = words("chest lung pleura heart hilum rib the is no");
  private static final List<String> KNEE = words("knee meniscus patella tibia femur acl the is no");
  private static final List<String> BRAIN = words("brain gyrus pons sulcus falx dura the is no");

  private final Topics topics = train(CHEST, KNEE);

  @Test
  void aContextLiftsItsTopicAndLowersTheOthers() {
    WordBias bias = topics.bias(words("knee tibia unheard"));

    assertThat(shift(topics, bias, "meniscus")).isGreaterThan(0.05f);
    assertThat(shift(topics, bias, "pleura")).isLessThan(-0.1f);
    assertThat(shift(topics, bias, "the")).isCloseTo(0, within(0.05f));
    assertThat(shift(topics, bias, "</s>")).isZero();
  }

  @Test
  void anEmptyContextShiftsNothing() {
    assertThat(shift(topics, topics.bias(words("unheard")), "knee")).isZero();
  }

  @Test
  void aRareWordIsLiftedByTheContextButNotByTheHypothesis() {
    Vocabulary larger = Vocabulary.of(words("osgood schlatter knee lung"));
    Topics over = Topics.join(List.of(topics), larger);

    WordBias bias = over.bias(words("osgood"), words("schlatter knee"));

    assertThat(shift(over, bias, "osgood")).isGreaterThan(0.4f);
    assertThat(shift(over, bias, "schlatter")).isCloseTo(0, within(0.05f));
    assertThat(shift(over, bias, "knee")).isGreaterThan(shift(over, bias, "lung"));
  }

  @Test
  void joinedTopicsKnowBothSetsAndSurviveAFile(@TempDir Path folder) throws IOException {
    Topics site = train(BRAIN, CHEST);
    Vocabulary all = Vocabulary.union(List.of(site.vocabulary(), topics.vocabulary()));
    Topics.join(List.of(topics, site), all).write(folder.resolve("topics"));

    Topics joined = Topics.read(folder.resolve("topics"));

    assertThat(joined.topicCount()).isEqualTo(8);
    assertThat(shift(joined, joined.bias(words("brain pons")), "falx")).isGreaterThan(0.1f);
    assertThat(shift(joined, joined.bias(words("knee acl")), "femur")).isGreaterThan(0.1f);
  }

  @Test
  void fewerDocumentsThanTopicsGiveFiniteShifts() {
    for (List<List<String>> documents : List.of(List.of(KNEE), List.<List<String>>of())) {
      Topics few = Topics.train(Corpus.of(documents, Vocabulary.of(KNEE)), 32, 1);

      assertThat(shift(few, few.bias(words("knee")), "acl")).isCloseTo(0, within(0.05f));
    }
  }

  private static Topics train(List<String> first, List<String> second) {
    var random = new Random(1);
    List<List<String>> documents =
        IntStream.range(0, 200)
            .mapToObj(i -> i % 2 == 0 ? first : second)
            .map(words -> random.ints(12, 0, words.size()).mapToObj(words::get).toList())
            .toList();
    return Topics.train(Corpus.of(documents), 4, 1);
  }

  private static float shift(Topics topics, WordBias bias, String word) {
    return bias.log10Shift(topics.vocabulary().id(word));
  }
}
