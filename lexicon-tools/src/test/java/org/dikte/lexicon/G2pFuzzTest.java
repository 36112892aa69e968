package org.dikte.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A damaged model is refused by name, or can be used. Even a tiny one is too large to be an input,
 * so the input takes the place of its start: the n-gram and the first row of a network.
 */
class G2pFuzzTest {
  private static final int START_BYTES = 3000;

  @TempDir static Path folder;
  private static byte[] model = {};

  @BeforeAll
  static void train() throws IOException {
    Path file = folder.resolve("seed");
    G2p.train(Lexicon.builder().add("ax", Pronunciation.of("A K S")).build()).write(file);
    byte[] bytes = Files.readAllBytes(file);
    model = Arrays.copyOf(bytes, bytes.length - 2 * Integer.BYTES); // Without the checksum.
  }

  static Stream<byte[]> model() {
    return Stream.of(Arrays.copyOf(model, START_BYTES));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void model(byte[] start) throws IOException {
    byte[] bytes = model.clone();
    System.arraycopy(start, 0, bytes, 0, Math.min(start.length, bytes.length));
    Path file = Files.write(folder.resolve("g2p"), bytes);
    try {
      G2p g2p = G2p.read(file);
      g2p.readings("xaa", g2p.pronounce("xaa", 2), 2);
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }
}
