package org.dikte.neural.wav2vec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.neural.onnx.Dense;
import org.dikte.neural.onnx.Graph;
import org.dikte.neural.onnx.LayerNorm;
import org.dikte.neural.onnx.Precision;
import org.dikte.neural.onnx.Safetensors;

/** Writes the transformer that turns the frames of a whole utterance into logits. */
final class EncoderGraph {
  /** The front end's frames, as {@code [1][time][channel]}. */
  static final String FRAMES = "frames";

  private final Settings settings;
  private final Safetensors weights;
  private final Precision precision;
  private final Graph graph;
  private final int width;

  EncoderGraph(Settings settings, Safetensors weights, Precision precision, Path file)
      throws IOException {
    this.settings = settings;
    this.weights = weights;
    this.precision = precision;
    this.graph = new Graph(file);
    this.width = settings.size("hidden_size");
  }

  void write() throws IOException {
    String name = settings.prefix() + "encoder.";
    boolean normsFirst = settings.flag("do_stable_layer_norm", false);
    String frames = graph.input(FRAMES, Graph.FLOAT);
    String value = graph.apply("Add", frames, positions(name + "pos_conv_embed.conv.", frames));
    value = normsFirst ? value : norm(name + "layer_norm").apply(graph, value);
    for (int index = 0; index < settings.size("num_hidden_layers"); index++) {
      String layer = name + "layers." + index + ".";
      value = normsFirst ? layerWithNormsFirst(layer, value) : layerWithNormsLast(layer, value);
    }
    value = normsFirst ? norm(name + "layer_norm").apply(graph, value) : value;
    Dense head = Dense.read(weights, "lm_head", width, settings.alphabet().tokens().size());
    graph.finish(head.apply(graph, value, Precision.FLOAT32));
  }

  private String layerWithNormsFirst(String name, String input) throws IOException {
    String normed = norm(name + "layer_norm").apply(graph, input);
    String attended = graph.apply("Add", input, attention(name + "attention.", normed));
    String fed = norm(name + "final_layer_norm").apply(graph, attended);
    return graph.apply("Add", attended, feedForward(name, widening(name), fed));
  }

  /**
   * Here the first norm scales a channel or two far above the rest, which would leave those few
   * levels of int8. So the next layer takes its input unscaled, and has the scale in its weights.
   */
  private String layerWithNormsLast(String name, String input) throws IOException {
    LayerNorm norm = norm(name + "layer_norm");
    String attended = graph.apply("Add", input, attention(name + "attention.", input));
    String standard = norm.standardize(graph, attended);
    String fed = feedForward(name, widening(name).after(norm.scale(), norm.shift()), standard);
    String sum = graph.apply("Add", norm.scaleAndShift(graph, standard), fed);
    return norm(name + "final_layer_norm").apply(graph, sum);
  }

  private String attention(String name, String input) throws IOException {
    Dense together =
        square(name + "q_proj").beside(square(name + "k_proj")).beside(square(name + "v_proj"));
    List<String> parts =
        graph.node("Split", together.apply(graph, input, precision)).with("axis", 2).outputs(3);
    String mixed =
        graph
            .fused("MultiHeadAttention", parts.get(0), parts.get(1), parts.get(2))
            .with("num_heads", settings.size("num_attention_heads"))
            .output();
    return square(name + "out_proj").apply(graph, mixed, precision);
  }

  private String feedForward(String layer, Dense widening, String input) throws IOException {
    String wide = graph.fused("Gelu", widening.apply(graph, input, precision)).output();
    return Dense.read(weights, layer + "feed_forward.output_dense", widening.bias().length, width)
        .apply(graph, wide, precision);
  }

  private Dense widening(String layer) throws IOException {
    return Dense.read(
        weights,
        layer + "feed_forward.intermediate_dense",
        width,
        settings.size("intermediate_size"));
  }

  /** A wide convolution, in groups of channels, tells each frame where it stands. */
  private String positions(String name, String frames) throws IOException {
    int kernel = settings.size("num_conv_pos_embeddings");
    int groups = settings.size("num_conv_pos_embedding_groups");
    int[] shape = {width, width / groups, kernel};
    String convolved =
        graph
            .node(
                "Conv",
                turn(frames),
                graph.floats(positionKernels(name, shape), shape),
                graph.floats(weights.read(name + "bias", width), width))
            .with("group", groups)
            .withList("pads", kernel / 2, (kernel - 1) / 2)
            .output();
    return turn(graph.fused("Gelu", convolved).output());
  }

  /** Each step of the kernel is stored as a length and a direction, under either pair of names. */
  private float[] positionKernels(String name, int[] shape) throws IOException {
    int kernel = shape[2];
    boolean old = weights.has(name + "weight_g");
    String newer = name + "parametrizations.weight.original";
    float[] lengths = weights.read(old ? name + "weight_g" : newer + "0", 1, 1, kernel);
    float[] values = weights.read(old ? name + "weight_v" : newer + "1", shape);
    double[] squares = new double[kernel];
    for (int i = 0; i < values.length; i++) {
      squares[i % kernel] += (double) values[i] * values[i];
    }
    for (int i = 0; i < values.length; i++) {
      values[i] *= (float) (lengths[i % kernel] / Math.sqrt(squares[i % kernel]));
    }
    return values;
  }

  private String turn(String value) {
    return graph.node("Transpose", value).withList("perm", 0, 2, 1).output();
  }

  private Dense square(String name) throws IOException {
    return Dense.read(weights, name, width, width);
  }

  private LayerNorm norm(String name) throws IOException {
    return LayerNorm.read(weights, name, width, settings.epsilon());
  }
}
