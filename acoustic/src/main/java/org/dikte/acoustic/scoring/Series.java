package org.dikte.acoustic.scoring;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * The constants with which both sets of kernels take logarithms and exponentials. They use short
 * Chebyshev polynomials and the bits of a float, since the JDK's own functions are scalar on some
 * platforms and differ in their last bits between the interpreter and compiled code.
 */
final class Series {
  /** Without a fused multiply-add in the processor, the JDK works each one out in BigDecimal. */
  static final boolean FUSED = processorFuses();

  static final float LN_2 = 0.6931472f;
  static final int MANTISSA_BITS = 23;
  static final int MANTISSA_MASK = (1 << MANTISSA_BITS) - 1;
  static final int EXPONENT_BIAS = 127;
  static final int ONE_BITS = EXPONENT_BIAS << MANTISSA_BITS;

  /** Adding 1.5 * 2^23 to a small float rounds it, and leaves the integer in the lowest bits. */
  static final float ROUNDER = 0x1.8p23f;

  static final int ROUNDER_BITS = 0x4B400000;

  // The natural logarithm from 1 to 2, within 0.0006.
  static final float LOG_3 = 0.105844f;
  static final float LOG_2 = -0.711727f;
  static final float LOG_1 = 2.087179f;
  static final float LOG_0 = -1.480723f;

  // Two to the power of -0.5 to 0.5, within 0.0001.
  static final float POWER_3 = 0.05584f;
  static final float POWER_2 = 0.24264f;
  static final float POWER_1 = 0.69313f;
  static final float POWER_0 = 0.99992f;

  /** A smaller power of two adds nothing to a sum. */
  static final float LEAST_POWER = -60;

  /** No term of a score is below this many nats, so that a freak frame cannot overflow a path. */
  static final float FLOOR_NATS = -4000;

  private Series() {}

  /** The constant term of a logarithm that has an offset added and a biased exponent. */
  static float logConstant(float offset) {
    return Math.max(offset, FLOOR_NATS) - EXPONENT_BIAS * LN_2 + LOG_0;
  }

  private static boolean processorFuses() {
    try {
      HotSpotDiagnosticMXBean jvm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return jvm != null && Boolean.parseBoolean(jvm.getVMOption("UseFMA").getValue());
    } catch (IllegalArgumentException | LinkageError notHotSpot) {
      return false;
    }
  }
}
