package org.dikte.neural;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.neural.onnx.Precision;
import org.dikte.neural.onnx.Safetensors;
import org.dikte.neural.wav2vec.Wav2Vec;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a publisher's files hold, they are read or are refused by name. */
class PublishedModelFuzzTest {
  @TempDir static Path published;
  @TempDir static Path converted;

  @BeforeAll
  static void publish() throws IOException {
    new TinyModel(false, TinyModel.ENGLISH, 1).save(published);
  }

  static Stream<byte[]> config() throws IOException {
    return Stream.of(Files.readAllBytes(published.resolve("config.json")));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void config(byte[] bytes) throws IOException {
    Files.write(published.resolve("config.json"), bytes);
    try {
      Wav2Vec.convert(published, Precision.INT8, converted);
      assertThat(converted.resolve("encoder.onnx")).isNotEmptyFile();
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(published.toString());
    }
  }

  static Stream<byte[]> weights() {
    String header = "{\"w\":{\"dtype\":\"F16\",\"shape\":[2,3],\"data_offsets\":[0,12]}}";
    String likeUtf32 = "\0\0{\0";
    return Stream.of(header, likeUtf32).map(text -> TinyModel.safetensors(text, new byte[12]));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void weights(byte[] bytes) throws IOException {
    Path file = Files.write(converted.resolve("weights"), bytes);
    try (Safetensors weights = new Safetensors(file)) {
      assertThat(weights.read("w", 2, 3)).hasSize(6);
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }
}
