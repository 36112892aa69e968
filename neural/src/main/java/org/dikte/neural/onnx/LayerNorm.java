package org.dikte.neural.onnx;

import java.io.IOException;
import java.util.Arrays;

/**
 * Brings the last axis of a value to mean 0 and variance 1, then scales and shifts each element.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record LayerNorm(float[] scale, float[] shift, float epsilon) {
  /** Reads {@code name.weight} and {@code name.bias}. */
  public static LayerNorm read(Safetensors file, String name, int width, float epsilon)
      throws IOException {
    return new LayerNorm(
        file.read(name + ".weight", width), file.read(name + ".bias", width), epsilon);
  }

  public String apply(Graph graph, String input) throws IOException {
    return graph
        .node(
            "LayerNormalization",
            input,
            graph.floats(scale, scale.length),
            graph.floats(shift, shift.length))
        .with("epsilon", epsilon)
        .output();
  }

  /** The first step alone. */
  public String standardize(Graph graph, String input) throws IOException {
    float[] ones = new float[scale.length];
    Arrays.fill(ones, 1);
    return new LayerNorm(ones, new float[ones.length], epsilon).apply(graph, input);
  }

  /** The second step alone. */
  public String scaleAndShift(Graph graph, String standardized) throws IOException {
    String scaled = graph.apply("Mul", standardized, graph.floats(scale, scale.length));
    return graph.apply("Add", scaled, graph.floats(shift, shift.length));
  }
}
