package org.dikte.neural;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A wav2vec 2.0 model with random weights, saved as Transformers saves one. */
final class TinyModel {
  static final int[] KERNELS = {10, 9, 8};
  static final int[] STRIDES = {5, 8, 8};
  static final int CHANNELS = 12;
  static final int WIDTH = 32;
  static final int INNER = 48;
  static final int HEADS = 4;
  static final int LAYERS = 2;
  static final int POSITIONS = 6;
  static final int GROUPS = 2;
  static final String ENGLISH = "_|ABCDEFGHIJKLMNOPQRSTUVWXYZ'";

  /** As the large models are: biases, a norm in each convolution, and norms before each block. */
  final boolean large;

  final String letters;
  final Map<String, float[]> weights = new TreeMap<>();
  private final Map<String, int[]> shapes = new HashMap<>();
  private final Random random;

  TinyModel(boolean large, String letters, long seed) {
    this.large = large;
    this.letters = letters;
    this.random = new Random(seed);
    for (int i = 0; i < KERNELS.length; i++) {
      String name = "wav2vec2.feature_extractor.conv_layers." + i;
      layer(name + ".conv", CHANNELS, i == 0 ? 1 : CHANNELS, KERNELS[i]);
      layer(name + ".layer_norm", CHANNELS);
    }
    layer("wav2vec2.feature_projection.layer_norm", CHANNELS);
    layer("wav2vec2.feature_projection.projection", WIDTH, CHANNELS);
    tensor(positions(true), 1, 1, POSITIONS);
    tensor(positions(false), WIDTH, WIDTH / GROUPS, POSITIONS);
    tensor("wav2vec2.encoder.pos_conv_embed.conv.bias", WIDTH);
    layer("wav2vec2.encoder.layer_norm", WIDTH);
    for (int i = 0; i < LAYERS; i++) {
      String name = "wav2vec2.encoder.layers." + i;
      for (String part : List.of("q", "k", "v", "out")) {
        layer(name + ".attention." + part + "_proj", WIDTH, WIDTH);
      }
      layer(name + ".layer_norm", WIDTH);
      layer(name + ".feed_forward.intermediate_dense", INNER, WIDTH);
      layer(name + ".feed_forward.output_dense", WIDTH, INNER);
      layer(name + ".final_layer_norm", WIDTH);
    }
    layer("lm_head", letters.length(), WIDTH);
  }

  /** The name of the lengths or the directions of the positional kernel. */
  String positions(boolean lengths) {
    String older = lengths ? "weight_g" : "weight_v";
    String newer = "parametrizations.weight.original" + (lengths ? 0 : 1);
    return "wav2vec2.encoder.pos_conv_embed.conv." + (large ? newer : older);
  }

  Path save(Path folder) throws IOException {
    ObjectMapper json = new ObjectMapper();
    Files.createDirectories(folder);
    json.writeValue(folder.resolve("config.json").toFile(), config());
    Files.writeString(
        folder.resolve("preprocessor_config.json"),
        "{\"do_normalize\": true, \"sampling_rate\": 16000}");
    Map<String, Integer> vocabulary = new TreeMap<>();
    letters
        .chars()
        .forEach(letter -> vocabulary.put(Character.toString(letter), vocabulary.size()));
    json.writeValue(folder.resolve("vocab.json").toFile(), vocabulary);
    Map<String, Object> header = new TreeMap<>();
    var data = new ByteArrayOutputStream();
    weights.forEach(
        (name, values) -> {
          ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
          bytes.asFloatBuffer().put(values);
          int[] offsets = {data.size(), data.size() + bytes.capacity()};
          header.put(
              name,
              new TreeMap<>(
                  Map.of("dtype", "F32", "shape", shapes.get(name), "data_offsets", offsets)));
          data.writeBytes(bytes.array());
        });
    Files.write(
        folder.resolve("model.safetensors"),
        safetensors(json.writeValueAsString(header), data.toByteArray()));
    return folder;
  }

  static byte[] safetensors(String header, byte[] data) {
    byte[] text = header.getBytes(UTF_8);
    ByteBuffer file = ByteBuffer.allocate(Long.BYTES + text.length + data.length);
    return file.order(ByteOrder.LITTLE_ENDIAN).putLong(text.length).put(text).put(data).array();
  }

  private Map<String, Object> config() {
    Map<String, Object> config = new TreeMap<>();
    config.put("model_type", "wav2vec2");
    config.put("conv_bias", large);
    config.put("conv_dim", new int[] {CHANNELS, CHANNELS, CHANNELS});
    config.put("conv_kernel", KERNELS);
    config.put("conv_stride", STRIDES);
    config.put("do_stable_layer_norm", large);
    config.put("feat_extract_activation", "gelu");
    config.put("feat_extract_norm", large ? "layer" : "group");
    config.put("hidden_act", "gelu");
    config.put("hidden_size", WIDTH);
    config.put("intermediate_size", INNER);
    config.put("num_attention_heads", HEADS);
    config.put("num_conv_pos_embedding_groups", GROUPS);
    config.put("num_conv_pos_embeddings", POSITIONS);
    config.put("num_hidden_layers", LAYERS);
    config.put("vocab_size", letters.length());
    return config;
  }

  private void layer(String name, int... shape) {
    tensor(name + ".weight", shape);
    tensor(name + ".bias", shape[0]);
  }

  private void tensor(String name, int... shape) {
    float[] values = new float[Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
    double deviation = shape.length == 1 ? 0.3 : Math.sqrt(shape[0] / (double) values.length);
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) random.nextGaussian(name.endsWith("norm.weight") ? 1 : 0, deviation);
    }
    weights.put(name, values);
    shapes.put(name, shape);
  }
}
