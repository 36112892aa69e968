package org.dikte.neural.wav2vec;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.neural.onnx.Dense;
import org.dikte.neural.onnx.Graph;
import org.dikte.neural.onnx.LayerNorm;
import org.dikte.neural.onnx.Precision;
import org.dikte.neural.onnx.Safetensors;
import org.dikte.neural.wav2vec.Settings.Convolution;

/**
 * Writes the convolutions that turn samples into frames. They take a short block at a time, which
 * stays in the processor's cache and gives each block its own range for int8. Values are laid out
 * as {@code [time][channel]}, so a convolution is a dense layer over gathered windows.
 */
final class FrontEndGraph {
  static final int BLOCK_FRAMES = 12;

  /** One block of audio. */
  static final String SAMPLES = "samples";

  /** Of the first layer's windows over the whole utterance, if there is a group norm. */
  static final String MEAN = "mean";

  static final String COVARIANCE = "covariance";

  /** PyTorch's default, which these layers keep whatever the settings say. */
  private static final float EPSILON = 1e-5f;

  private final Settings settings;
  private final Safetensors weights;
  private final Precision precision;
  private final Graph graph;

  FrontEndGraph(Settings settings, Safetensors weights, Precision precision, Path file) {
    this.settings = settings;
    this.weights = weights;
    this.precision = precision;
    this.graph = new Graph(file);
  }

  void write() throws IOException {
    String value = graph.input(SAMPLES, Graph.FLOAT);
    int length = settings.samplesFor(BLOCK_FRAMES);
    int channels = 1;
    int index = 0;
    for (Convolution layer : settings.convolutions()) {
      String name = settings.prefix() + "feature_extractor.conv_layers." + index;
      length = (length - layer.kernel()) / layer.stride() + 1;
      String windows = windows(value, layer, length);
      Dense dense = dense(name + ".conv", layer, channels);
      if (index == 0 && settings.hasGroupNorm()) {
        value = groupNormed(windows, dense, norm(name, layer));
      } else if (settings.hasGroupNorm() && precision == Precision.INT8) {
        // Nothing has evened out loud and quiet frames here, and the projection's norm will.
        value = dense.applyToUnevenRows(graph, windows);
      } else {
        value = dense.apply(graph, windows, index == 0 ? Precision.FLOAT32 : precision);
        value = settings.hasGroupNorm() ? value : norm(name, layer).apply(graph, value);
      }
      value = graph.fused("Gelu", value).output();
      channels = layer.channels();
      index++;
    }
    graph.finish(project(value, channels));
  }

  private String project(String value, int channels) throws IOException {
    String name = settings.prefix() + "feature_projection.";
    String normed =
        settings.flag("feat_proj_layer_norm", true)
            ? LayerNorm.read(weights, name + "layer_norm", channels, settings.epsilon())
                .apply(graph, value)
            : value;
    return Dense.read(weights, name + "projection", channels, settings.size("hidden_size"))
        .apply(graph, normed, Precision.FLOAT32);
  }

  private String windows(String value, Convolution layer, int count) throws IOException {
    long[] rows = new long[count * layer.kernel()];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = (long) (i / layer.kernel()) * layer.stride() + i % layer.kernel();
    }
    String gathered =
        layer.kernel() == layer.stride() ? value : graph.apply("Gather", value, graph.list(rows));
    return graph.apply("Reshape", gathered, graph.list(count, -1));
  }

  /** Kernels are stored as {@code [output][channel][time]}; a window has time before channel. */
  private Dense dense(String name, Convolution layer, int inputs) throws IOException {
    int kernel = layer.kernel();
    float[] stored = weights.read(name + ".weight", layer.channels(), inputs, kernel);
    float[] turned = new float[stored.length];
    for (int i = 0; i < stored.length; i++) {
      int output = i / (inputs * kernel);
      turned[(output * kernel + i % kernel) * inputs + i / kernel % inputs] = stored[i];
    }
    boolean biased = settings.flag("conv_bias", false);
    return new Dense(
        turned,
        biased ? weights.read(name + ".bias", layer.channels()) : new float[layer.channels()]);
  }

  private LayerNorm norm(String name, Convolution layer) throws IOException {
    return LayerNorm.read(weights, name + ".layer_norm", layer.channels(), EPSILON);
  }

  /**
   * A group norm needs each channel's mean and variance over the whole utterance. The layer is
   * linear, so they follow from those of its windows, and the norm folds into the weights. That
   * takes doubles, since a variance is a small difference of large terms.
   */
  private String groupNormed(String windows, Dense dense, LayerNorm norm) throws IOException {
    int channels = dense.bias().length;
    String kernels = graph.floats(dense.byInput(), dense.weights().length / channels, channels);
    String exact = cast(kernels, Graph.DOUBLE);
    String mean = graph.apply("MatMul", graph.input(MEAN, Graph.DOUBLE), exact);
    String spread = graph.apply("MatMul", graph.input(COVARIANCE, Graph.DOUBLE), exact);
    String variance = graph.apply("ReduceSum", graph.apply("Mul", spread, exact), graph.list(0));
    String padded =
        graph.apply("Add", cast(variance, Graph.FLOAT), graph.floats(new float[] {norm.epsilon()}));
    String scale =
        graph.apply("Div", graph.floats(norm.scale(), channels), graph.apply("Sqrt", padded));
    String offset = graph.apply("Mul", cast(mean, Graph.FLOAT), scale);
    String shift = graph.apply("Sub", graph.floats(norm.shift(), channels), offset);
    return graph.apply("Gemm", windows, graph.apply("Mul", kernels, scale), shift);
  }

  private String cast(String value, int type) {
    return graph.node("Cast", value).with("to", type).output();
  }
}
