package org.dikte.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.dikte.neural.onnx.Dense;
import org.dikte.neural.onnx.Graph;
import org.dikte.neural.onnx.Precision;
import org.dikte.neural.onnx.Runner;
import org.dikte.neural.onnx.Safetensors;
import org.dikte.neural.wav2vec.Wav2Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Wav2VecTest {
  @TempDir private Path folder;

  /** The lengths are one frame, just over one block of the front end, and a few blocks. */
  @ParameterizedTest
  @CsvSource({
    "false, FLOAT32, 0.0001",
    "true, FLOAT32, 0.0001",
    "false, INT8, 0.06",
    "true, INT8, 0.06"
  })
  void theGraphsComputeWhatThePlainNetworkDoes(boolean large, Precision precision, double tolerance)
      throws IOException {
    TinyModel model = new TinyModel(large, TinyModel.ENGLISH, 1);
    Wav2Vec.convert(model.save(folder.resolve("published")), precision, folder);

    try (Wav2Vec network = new Wav2Vec(folder, "tiny", "0", 2)) {
      for (int length : new int[] {330, 4200, 9999}) {
        float[] audio = noise(length);
        assertThat(rootMeanSquare(network.logits(audio), new PlainWav2Vec(model).logits(audio)))
            .isLessThan(tolerance);
      }
      assertThat(network.logits(new float[329]).length).isZero();
      assertThat(network.frameMillis()).isEqualTo(20);
    }
  }

  @Test
  void theNumberOfThreadsChangesNoScore() throws IOException {
    Wav2Vec.convert(
        new TinyModel(false, TinyModel.ENGLISH, 2).save(folder.resolve("published")),
        Precision.INT8,
        folder);

    try (Wav2Vec one = new Wav2Vec(folder, "tiny", "0", 1);
        Wav2Vec three = new Wav2Vec(folder, "tiny", "0", 3)) {
      assertThat(three.logits(noise(80_000))).isDeepEqualTo(one.logits(noise(80_000)));
    }
  }

  /** On x86 without VNNI, the usual kernels would sum these products in 16 bits. */
  @Test
  void theLargestBytesDoNotOverflow() throws IOException {
    float[] ones = new float[64 * 16];
    Arrays.fill(ones, 1);
    Graph graph = new Graph(folder.resolve("ones.onnx"));
    Dense layer = new Dense(ones, new float[16]);
    graph.finish(layer.apply(graph, graph.input("x", Graph.FLOAT), Precision.INT8));

    try (Runner runner = new Runner(folder.resolve("ones.onnx"), 1)) {
      FloatBuffer sums = runner.run(Map.of("x", new Runner.Floats(FloatBuffer.wrap(ones), 16, 64)));
      assertThat(sums.get(0)).isBetween(63.99f, 64.01f);
    }
  }

  @Test
  void halfPrecisionWeightsAreRead() throws IOException {
    String header =
        """
        {"half": {"dtype": "F16", "shape": [3], "data_offsets": [0, 6]},
         "brain": {"dtype": "BF16", "shape": [1], "data_offsets": [6, 8]},
         "beyond": {"dtype": "F32", "shape": [1], "data_offsets": [6, 10]}}""";
    byte[] data = {0, 0x3E, 0, (byte) 0xC0, 1, 0, (byte) 0xC0, 0x3F};
    Path file = Files.write(folder.resolve("w"), TinyModel.safetensors(header, data));

    try (Safetensors weights = new Safetensors(file)) {
      assertThat(weights.read("half", 3)).containsExactly(1.5f, -2, 0x1p-24f);
      assertThat(weights.read("brain", 1)).containsExactly(1.5f);
      assertThatThrownBy(() -> weights.read("beyond", 1)).hasMessageContaining("cut off");
      assertThatThrownBy(() -> weights.read("half", 1, 3))
          .hasMessageContaining("has the shape [3]");
    }
  }

  private static float[] noise(int length) {
    Random random = new Random(length);
    float[] samples = new float[length];
    for (int i = 0; i < length; i++) {
      samples[i] = (float) (500 + 3000 * Math.sin(i / 900.0) * random.nextGaussian());
    }
    return samples;
  }

  private static double rootMeanSquare(float[][] found, double[][] wanted) {
    assertThat(found.length).isEqualTo(wanted.length);
    double squares = 0;
    for (int frame = 0; frame < found.length; frame++) {
      for (int token = 0; token < found[frame].length; token++) {
        squares += Math.pow(found[frame][token] - wanted[frame][token], 2);
      }
    }
    return Math.sqrt(squares / found.length / found[0].length);
  }
}
