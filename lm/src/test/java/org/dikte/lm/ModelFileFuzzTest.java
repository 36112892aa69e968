package org.dikte.lm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes are refused by name, or give a model that can be used. */
class ModelFileFuzzTest {
  @TempDir static Path folder;

  static Stream<byte[]> arpa() {
    return Stream.of(ArpaTest.SMALL.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void arpa(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("model"), bytes);
    try {
      use(ModelFile.read(TextFile.of(file)));
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }

  private static void use(NgramModel model) {
    for (int state = 0; state < model.stateCount(); state++) {
      for (int word = 0; word < model.vocabulary().size(); word++) {
        assertThat(NgramModel.log10Probability(model.step(state, word))).isNotNaN();
      }
    }
  }
}
