package org.dikte.neural.onnx;

import java.io.IOException;
import org.apache.commons.lang3.ArrayUtils;

/**
 * A fully connected layer.
 *
 * @param weights as {@code [output][input]}, which is how PyTorch stores them
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Dense(float[] weights, float[] bias) {
  private static final int LARGEST_WEIGHT = Byte.MAX_VALUE;
  private static final float LEAST_ROW_SIZE = 1e-12f;

  /** Reads {@code name.weight} and {@code name.bias}. */
  public static Dense read(Safetensors file, String name, int inputs, int outputs)
      throws IOException {
    return new Dense(
        file.read(name + ".weight", outputs, inputs), file.read(name + ".bias", outputs));
  }

  /** The layer that does to x what this one does to {@code x * scale + shift}. */
  public Dense after(float[] scale, float[] shift) {
    float[] scaled = new float[weights.length];
    float[] shifted = bias.clone();
    for (int i = 0; i < weights.length; i++) {
      scaled[i] = weights[i] * scale[i % scale.length];
      shifted[i / scale.length] += weights[i] * shift[i % scale.length];
    }
    return new Dense(scaled, shifted);
  }

  /** One layer with the outputs of this one and then those of another. */
  public Dense beside(Dense other) {
    return new Dense(
        ArrayUtils.addAll(weights, other.weights), ArrayUtils.addAll(bias, other.bias));
  }

  /** Adds the layer to a graph, over the last axis of a value. */
  public String apply(Graph graph, String input, Precision precision) throws IOException {
    int outputs = bias.length;
    int inputs = weights.length / outputs;
    if (precision == Precision.FLOAT32) {
      String product = graph.apply("MatMul", input, graph.floats(byInput(), inputs, outputs));
      return graph.apply("Add", product, graph.floats(bias, outputs));
    }
    float[] scales = new float[outputs];
    byte[] rounded = new byte[weights.length];
    for (int output = 0; output < outputs; output++) {
      float largest = Float.MIN_NORMAL * LARGEST_WEIGHT;
      for (int i = 0; i < inputs; i++) {
        largest = Math.max(largest, Math.abs(weights[output * inputs + i]));
      }
      scales[output] = largest / LARGEST_WEIGHT;
      for (int i = 0; i < inputs; i++) {
        rounded[i * outputs + output] =
            (byte) Math.round(weights[output * inputs + i] / scales[output]);
      }
    }
    // Only with a zero point will Runner's guard against overflow rewrite the weights.
    String zeroPoint = graph.bytes(new byte[1]);
    return graph
        .fused(
            "DynamicQuantizeMatMul",
            input,
            graph.bytes(rounded, inputs, outputs),
            graph.floats(scales, outputs),
            zeroPoint,
            graph.floats(bias, outputs))
        .output();
  }

  /**
   * The same in int8, for rows whose sizes differ widely. Each is brought to one size first, or the
   * small ones would get hardly any levels.
   */
  public String applyToUnevenRows(Graph graph, String input) throws IOException {
    String largest =
        graph.node("ReduceMax", graph.apply("Abs", input)).withList("axes", -1).output();
    String sizes = graph.apply("Add", largest, graph.floats(new float[] {LEAST_ROW_SIZE}));
    String even = graph.apply("Mul", input, graph.apply("Reciprocal", sizes));
    String product = new Dense(weights, new float[bias.length]).apply(graph, even, Precision.INT8);
    return graph.apply("Add", graph.apply("Mul", product, sizes), graph.floats(bias, bias.length));
  }

  /** The weights as {@code [input][output]}. */
  public float[] byInput() {
    int inputs = weights.length / bias.length;
    float[] turned = new float[weights.length];
    for (int i = 0; i < weights.length; i++) {
      turned[i % inputs * bias.length + i / inputs] = weights[i];
    }
    return turned;
  }
}
