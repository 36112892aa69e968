package org.dikte.lm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  static Stream<byte[]> binary() throws IOException {
    Path file = folder.resolve("seed");
    Models.train(3, "no mass", "no edema no").write(file);
    return Stream.of(Models.withoutChecksum(file));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void binary(byte[] bytes) throws IOException {
    arpa(bytes);
  }

  static Stream<byte[]> text() {
    return Stream.of("no mass\r\n<s> no <unk> edema </s>\n\ncafe\u0301\u00A0x".getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void text(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("text"), bytes);
    try {
      Models.assertSumsToOne(KneserNey.estimate(Corpus.read(TextFile.of(file)), 3));
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }

  private static void use(NgramModel model) {
    assertFinite(model);
    assertFinite(Pruning.byEntropy(model, 1e-3));
    assertFinite(Pruning.restrict(model, Vocabulary.of(List.of("no", "mild")), 2));
    assertFinite(Interpolation.merge(List.of(model), new double[] {1}));
  }

  private static void assertFinite(NgramModel model) {
    for (int state = 0; state < model.stateCount(); state++) {
      for (int word = 0; word < model.vocabulary().size(); word++) {
        assertThat(NgramModel.log10Probability(model.step(state, word))).isFinite();
      }
    }
  }
}
