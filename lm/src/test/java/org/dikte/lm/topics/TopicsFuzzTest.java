package org.dikte.lm.topics;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.lm.Models;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes are refused by name, or give topics that can be used. */
class TopicsFuzzTest {
  @TempDir static Path folder;

  static Stream<byte[]> topics() throws IOException {
    Path file = folder.resolve("seed");
    Topics.train(Models.corpus("knee tear", "lung mass", "lung"), 2, 1).write(file);
    return Stream.of(Models.withoutChecksum(file));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void topics(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("topics"), bytes);
    try {
      Topics topics = Topics.read(file);
      WordBias bias = topics.bias(List.of("lung", "absent"));
      for (int word = 0; word < topics.vocabulary().size(); word++) {
        assertThat(bias.log10Shift(word)).isFinite();
      }
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }
}
