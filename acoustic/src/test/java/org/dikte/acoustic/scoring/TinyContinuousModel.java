package org.dikte.acoustic.scoring;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntToDoubleFunction;

/** A random continuous model in Sphinx's files: two phones, one triphone, five Gaussians each. */
public final class TinyContinuousModel {
  private static final int SENONES = 9;
  private static final int GAUSSIANS = 5;

  private TinyContinuousModel() {}

  public static void write(Path folder, Random random) throws IOException {
    Files.writeString(folder.resolve("feat.params"), "-feat 1s_c_d_dd\n");
    Files.writeString(
        folder.resolve("mdef"),
        """
        0.3
        2 n_base
        1 n_tri
        12 n_state_map
        9 n_tied_state
        6 n_tied_ci_state
        2 n_tied_tmat
        A - - - n/a 0 0 1 2 N
        SIL - - - filler 1 3 4 5 N
        A SIL A b n/a 0 6 7 8 N
        """);
    int values = SENONES * GAUSSIANS * 39;
    write(folder.resolve("means"), i -> random.nextGaussian(), SENONES, 1, GAUSSIANS, 39, values);
    write(
        folder.resolve("variances"),
        i -> 1 + random.nextDouble(),
        SENONES,
        1,
        GAUSSIANS,
        39,
        values);
    write(
        folder.resolve("mixture_weights"),
        i -> random.nextDouble(),
        SENONES,
        1,
        GAUSSIANS,
        SENONES * GAUSSIANS);
    write(folder.resolve("transition_matrices"), i -> i % 12 % 5 < 2 ? 1 : 0, 2, 3, 4, 24);
  }

  /** The last number of the shape counts the values. */
  private static void write(Path file, IntToDoubleFunction value, int... shape) throws IOException {
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeBytes("s3\nversion 1.0\nendhdr\n");
      out.writeInt(0x11223344);
      for (int size : shape) {
        out.writeInt(size);
      }
      for (int i = 0; i < shape[shape.length - 1]; i++) {
        out.writeFloat((float) value.applyAsDouble(i));
      }
    }
  }
}
