package org.dikte.acoustic.training;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.dikte.acoustic.Hmms.STATES;
import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;

import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.dikte.acoustic.Hmms.Position;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.WholeRecording;
import org.dikte.acoustic.scoring.Gaussian;

/** Writes a model as SphinxTrain does, for Sphinx4, PocketSphinx and Dikte to load. */
public final class SphinxFiles {
  /** The file without which no decoder takes a folder for a model. */
  public static final String DEFINITION = "mdef";

  /** PocketSphinx numbers the distinct HMMs in 16 bits. */
  public static final int POCKETSPHINX_MAX_HMMS = 65_535;

  private static final byte[] HEADER = "s3\nversion 1.0\n  endhdr\n".getBytes(US_ASCII);
  private static final int BYTE_ORDER_MARK = 0x11223344;
  private static final Map<Position, String> POSITIONS =
      Map.of(Position.BEGIN, "b", Position.INTERNAL, "i", Position.END, "e", Position.SINGLE, "s");

  private final Draft model;
  private final Path folder;

  /** The senones of each distinct HMM, as the digits of a number. */
  private final Set<Long> hmms = new HashSet<>();

  private SphinxFiles(Draft model, Path folder) {
    this.model = model;
    this.folder = folder;
  }

  /**
   * Fills a folder, and returns the number of distinct HMMs.
   *
   * @param usualMean the cepstral mean that a decoder starts from
   */
  public static int write(Draft model, FeatureSettings settings, float[] usualMean, Path folder)
      throws IOException {
    SphinxFiles files = new SphinxFiles(model, folder);
    files.writeGaussians();
    files.writeTransitions();
    files.writeDefinition();
    files.writeFeatureParameters(settings, usualMean);
    Files.writeString(folder.resolve("noisedict"), "<s> SIL\n</s> SIL\n<sil> SIL\n");
    return files.hmms.size();
  }

  private void writeFeatureParameters(FeatureSettings settings, float[] usualMean)
      throws IOException {
    StringJoiner mean = new StringJoiner(",", "-cmninit ", "");
    for (float value : usualMean) {
      mean.add(String.format(Locale.ROOT, "%.2f", value));
    }
    List<String> lines = new ArrayList<>(WholeRecording.frontEndParameters(settings));
    lines.addAll(List.of("-feat 1s_c_d_dd", "-agc none", "-cmn batch", "-varnorm no"));
    lines.add(mean.toString());
    Files.writeString(folder.resolve("feat.params"), String.join("\n", lines) + "\n");
  }

  private void writeGaussians() throws IOException {
    List<Gaussian> all = model.senones.stream().flatMap(s -> s.gaussians().stream()).toList();
    float[] weights = new float[all.size()];
    float[] means = new float[all.size() * DIMENSIONS];
    float[] variances = new float[means.length];
    for (int i = 0; i < all.size(); i++) {
      weights[i] = (float) all.get(i).weight();
      for (int d = 0; d < DIMENSIONS; d++) {
        means[i * DIMENSIONS + d] = all.get(i).mean(d);
        variances[i * DIMENSIONS + d] = all.get(i).variance(d);
      }
    }
    int senones = model.senoneCount();
    int size = model.gaussiansPerSenone();
    writeArray("mixture_weights", weights, senones, 1, size);
    writeArray("means", means, senones, 1, size, DIMENSIONS);
    writeArray("variances", variances, senones, 1, size, DIMENSIONS);
  }

  private void writeTransitions() throws IOException {
    float[] rows = new float[model.stays.length * (STATES + 1)];
    for (int state = 0; state < model.stays.length; state++) {
      int diagonal = state * (STATES + 1) + state % STATES;
      rows[diagonal] = model.stays[state];
      rows[diagonal + 1] = 1 - model.stays[state];
    }
    writeArray("transition_matrices", rows, model.phones.size(), STATES, STATES + 1);
  }

  private void writeArray(String name, float[] values, int... shape) throws IOException {
    int words = shape.length + 2 + values.length;
    ByteBuffer bytes =
        ByteBuffer.allocate(HEADER.length + words * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.put(HEADER).putInt(BYTE_ORDER_MARK);
    IntStream.of(shape).forEach(bytes::putInt);
    bytes.putInt(values.length).asFloatBuffer().put(values);
    Files.write(folder.resolve(name), bytes.array());
  }

  /** Lists every triphone, since a decoder has no trees with which to place an unheard one. */
  private void writeDefinition() throws IOException {
    List<String> names = model.phones.names();
    int count = names.size();
    int silence = model.phones.silence();
    int triphones = model.tying.hasTrees() ? (count - 1) * count * count * POSITIONS.size() : 0;
    try (Writer out = Files.newBufferedWriter(folder.resolve(DEFINITION))) {
      out.write("0.3\n" + count + " n_base\n" + triphones + " n_tri\n");
      out.write((count + triphones) * (STATES + 1) + " n_state_map\n");
      out.write(model.senoneCount() + " n_tied_state\n");
      out.write(count * STATES + " n_tied_ci_state\n" + count + " n_tied_tmat\n");
      for (int phone = 0; phone < count; phone++) {
        int first = phone * STATES;
        out.write(names.get(phone) + " - - - " + (phone == silence ? "filler " : "n/a "));
        out.write(phone + " " + first + " " + (first + 1) + " " + (first + 2) + " N\n");
      }
      for (int phone = 0; triphones > 0 && phone < count; phone++) {
        for (int left = 0; phone != silence && left < count; left++) {
          out.append(triphoneLines(phone, left));
        }
      }
    }
  }

  private CharSequence triphoneLines(int phone, int left) {
    List<String> names = model.phones.names();
    StringBuilder lines = new StringBuilder();
    for (int right = 0; right < names.size(); right++) {
      String triphone = names.get(phone) + " " + names.get(left) + " " + names.get(right) + " ";
      for (Position position : Position.values()) {
        lines.append(triphone).append(POSITIONS.get(position)).append(" n/a ").append(phone);
        int heeded = Contexts.heedsRight(position) ? right : model.phones.silence();
        long hmm = 0;
        for (int state = 0; state < STATES; state++) {
          int senone = model.tying.senone(Contexts.of(phone, left, heeded, position) + state);
          lines.append(' ').append(senone);
          hmm = hmm * model.senoneCount() + senone;
        }
        hmms.add(hmm);
        lines.append(" N\n");
      }
    }
    return lines;
  }
}
