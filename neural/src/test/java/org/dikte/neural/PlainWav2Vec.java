package org.dikte.neural;

import static org.dikte.neural.TinyModel.CHANNELS;
import static org.dikte.neural.TinyModel.GROUPS;
import static org.dikte.neural.TinyModel.HEADS;
import static org.dikte.neural.TinyModel.KERNELS;
import static org.dikte.neural.TinyModel.POSITIONS;
import static org.dikte.neural.TinyModel.STRIDES;
import static org.dikte.neural.TinyModel.WIDTH;

import java.util.Arrays;
import org.apache.commons.math3.special.Erf;

/** The network as its paper gives it, slowly, on values of {@code [time][channel]}. */
record PlainWav2Vec(TinyModel model) {
  private interface Cell {
    double at(int row, int column);
  }

  double[][] logits(float[] samples) {
    double[] audio =
        standard(table(1, samples.length, (r, i) -> samples[i])[0], 1e-7 * 32_768 * 32_768);
    double[][] x = table(audio.length, 1, (t, c) -> audio[t]);
    for (int layer = 0; layer < KERNELS.length; layer++) {
      x = gelu(convolution(x, layer));
    }
    x =
        dense(
            norm(x, "wav2vec2.feature_projection.layer_norm"),
            "wav2vec2.feature_projection.projection");
    x = sum(x, gelu(positions(x)));
    x = model.large ? x : norm(x, "wav2vec2.encoder.layer_norm");
    for (int layer = 0; layer < TinyModel.LAYERS; layer++) {
      String name = "wav2vec2.encoder.layers." + layer;
      if (model.large) {
        x = sum(x, attention(norm(x, name + ".layer_norm"), name));
        x = sum(x, feedForward(norm(x, name + ".final_layer_norm"), name));
      } else {
        x = norm(sum(x, attention(x, name)), name + ".layer_norm");
        x = norm(sum(x, feedForward(x, name)), name + ".final_layer_norm");
      }
    }
    return dense(model.large ? norm(x, "wav2vec2.encoder.layer_norm") : x, "lm_head");
  }

  private double[][] convolution(double[][] x, int layer) {
    String name = "wav2vec2.feature_extractor.conv_layers." + layer;
    float[] w = weights(name + ".conv.weight");
    int kernel = KERNELS[layer];
    int size = x[0].length * kernel;
    double[][] y =
        table(
            (x.length - kernel) / STRIDES[layer] + 1,
            CHANNELS,
            (t, out) -> {
              double total = model.large ? weights(name + ".conv.bias")[out] : 0;
              for (int i = 0; i < size; i++) {
                total += w[out * size + i] * x[t * STRIDES[layer] + i % kernel][i / kernel];
              }
              return total;
            });
    if (model.large || layer > 0) {
      return model.large ? norm(y, name + ".layer_norm") : y;
    }
    double[][] byChannel = table(CHANNELS, y.length, (c, t) -> y[t][c]);
    Arrays.setAll(byChannel, c -> standard(byChannel[c], 1e-5));
    return affine(table(y.length, CHANNELS, (t, c) -> byChannel[c][t]), name + ".layer_norm");
  }

  private double[][] positions(double[][] x) {
    float[] direction = weights(model.positions(false));
    double[] squares = new double[POSITIONS];
    for (int i = 0; i < direction.length; i++) {
      squares[i % POSITIONS] += direction[i] * direction[i];
    }
    int group = WIDTH / GROUPS;
    return table(
        x.length,
        WIDTH,
        (t, out) -> {
          double total = weights("wav2vec2.encoder.pos_conv_embed.conv.bias")[out];
          for (int i = 0; i < group * POSITIONS; i++) {
            int step = i % POSITIONS;
            int from = t + step - POSITIONS / 2;
            double scale = weights(model.positions(true))[step] / Math.sqrt(squares[step]);
            double input =
                from < 0 || from >= x.length ? 0 : x[from][out / group * group + i / POSITIONS];
            total += scale * direction[out * group * POSITIONS + i] * input;
          }
          return total;
        });
  }

  private double[][] attention(double[][] x, String layer) {
    double[][] q = dense(x, layer + ".attention.q_proj");
    double[][] k = dense(x, layer + ".attention.k_proj");
    double[][] v = dense(x, layer + ".attention.v_proj");
    int size = WIDTH / HEADS;
    Cell mixed =
        (t, c) -> {
          double total = 0;
          double shares = 0;
          for (int other = 0; other < x.length; other++) {
            double match = 0;
            for (int i = c / size * size; i < (c / size + 1) * size; i++) {
              match += q[t][i] * k[other][i] / Math.sqrt(size);
            }
            total += Math.exp(match) * v[other][c];
            shares += Math.exp(match);
          }
          return total / shares;
        };
    return dense(table(x.length, WIDTH, mixed), layer + ".attention.out_proj");
  }

  private double[][] feedForward(double[][] x, String layer) {
    double[][] wide = gelu(dense(x, layer + ".feed_forward.intermediate_dense"));
    return dense(wide, layer + ".feed_forward.output_dense");
  }

  private double[][] dense(double[][] x, String name) {
    float[] w = weights(name + ".weight");
    float[] bias = weights(name + ".bias");
    return table(
        x.length,
        bias.length,
        (t, out) -> {
          double total = bias[out];
          for (int i = 0; i < x[t].length; i++) {
            total += w[out * x[t].length + i] * x[t][i];
          }
          return total;
        });
  }

  private double[][] norm(double[][] x, String name) {
    return affine(Arrays.stream(x).map(row -> standard(row, 1e-5)).toArray(double[][]::new), name);
  }

  private double[][] affine(double[][] x, String name) {
    float[] scale = weights(name + ".weight");
    float[] shift = weights(name + ".bias");
    return table(x.length, x[0].length, (t, c) -> x[t][c] * scale[c] + shift[c]);
  }

  private float[] weights(String name) {
    return model.weights.get(name);
  }

  private static double[] standard(double[] values, double epsilon) {
    double mean = Arrays.stream(values).average().orElseThrow();
    double variance =
        Arrays.stream(values).map(v -> (v - mean) * (v - mean)).average().orElseThrow();
    return Arrays.stream(values).map(v -> (v - mean) / Math.sqrt(variance + epsilon)).toArray();
  }

  private static double[][] gelu(double[][] x) {
    return table(
        x.length, x[0].length, (t, c) -> x[t][c] * (1 + Erf.erf(x[t][c] / Math.sqrt(2))) / 2);
  }

  private static double[][] sum(double[][] x, double[][] y) {
    return table(x.length, x[0].length, (t, c) -> x[t][c] + y[t][c]);
  }

  private static double[][] table(int rows, int columns, Cell cell) {
    double[][] table = new double[rows][columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        table[row][column] = cell.at(row, column);
      }
    }
    return table;
  }
}
