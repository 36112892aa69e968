package org.dikte.acoustic.scoring;

import java.util.Optional;

/**
 * Picks the kernels, which all give the same bits. Vector code is ten times faster than plain code
 * once it is compiled, and thirty times slower for the half second until then. So a process starts
 * with the plain kernels, and a short recording never pays for the others.
 */
final class KernelChoice {
  private static final int PLAIN_FRAMES = 1200;
  private static final Kernels PLAIN = new PlainKernels();

  /** Threads may miss each other's counts; that only moves the moment of the change. */
  private static int framesScored;

  private KernelChoice() {}

  /** Loaded when it is first needed. */
  private static final class Fastest {
    static final Kernels KERNELS = vector().orElse(PLAIN);
  }

  /** The kernels for the next batch of frames. */
  static Kernels forBatch() {
    if (framesScored < PLAIN_FRAMES) {
      framesScored += Kernels.FRAMES;
    }
    return current();
  }

  static Kernels current() {
    return framesScored < PLAIN_FRAMES ? PLAIN : Fastest.KERNELS;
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
