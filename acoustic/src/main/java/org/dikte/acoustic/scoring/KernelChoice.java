package org.dikte.acoustic.scoring;

import java.util.Optional;

/** Picks the vector kernels where the JVM and the processor can run them well. */
final class KernelChoice {
  private static final Kernels FASTEST = vector().orElseGet(PlainKernels::new);

  private KernelChoice() {}

  static Kernels fastest() {
    return FASTEST;
  }

  /** By reflection, since the class cannot be linked without {@code jdk.incubator.vector}. */
  static Optional<Kernels> vector() {
    try {
      Class<?> kernels = Class.forName("org.dikte.acoustic.scoring.VectorKernels");
      return Optional.ofNullable((Kernels) kernels.getDeclaredMethod("ifSupported").invoke(null));
    } catch (ReflectiveOperationException | LinkageError absent) {
      return Optional.empty();
    }
  }
}
